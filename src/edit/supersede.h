#pragma once

#include "edit/draft.h"

namespace luria {

// Sets the old document's status and successor, in the record's own style. Refuses if the record's rules forbid that.
void supersede(Draft& draft, const Record& record, const Document& old, const Document& successor);

}  // namespace luria
