#pragma once

#include <functional>

#include "record/record.h"
#include "report/summary.h"

namespace luria {

// What the change from `base` to `after` does to the decisions, and which ones its files cite. `read_base` gives the
// base's records, of which there may be none. It is not called if the change leaves all documents alone.
TouchedDecisions touched_decisions(const Snapshot& base, const std::function<Records()>& read_base,
                                   const Records& after);

}  // namespace luria
