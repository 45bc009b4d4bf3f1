#pragma once

#include "edit/plan.h"
#include "git/repository.h"
#include "record/record.h"

namespace luria {

// Moves each folder's fragments into its target, at the marker. Refuses if the target has none.
void collect_fragments(Plan& plan, const Repository& repository, const Record& record);

}  // namespace luria
