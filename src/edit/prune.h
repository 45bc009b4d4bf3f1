#pragma once

#include "edit/plan.h"
#include "record/record.h"

namespace luria {

// Takes idle arguments out of directives, and removes those that have none left. Without `all`, that is only the codes
// in luria.yaml's `inactive-ok` that are in force. Gives whether anything changed.
bool prune_directives(Plan& plan, const Record& record, bool all);

}  // namespace luria
