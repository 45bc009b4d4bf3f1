#pragma once

#include "record/record.h"
#include "report/summary.h"

namespace luria {

// What the change from `base` to `after` does to the decisions, and which ones its files cite. `before` are the
// base's records, of which there may be none.
TouchedDecisions touched_decisions(const Snapshot& base, const Records& before, const Records& after);

}  // namespace luria
