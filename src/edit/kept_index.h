// A plain folder's index that people keep by hand. A command adds to it, in its own style, what would else be missed.
#pragma once

#include "edit/plan.h"
#include "record/record.h"

namespace luria {

// Adds the document's entry, or says in it that the document is retired, if `index-entries` asks for that.
void update_kept_index(Plan& plan, const Record& record, const Document& document);

}  // namespace luria
