// Replaces temporary codes by the codes that their documents have now.
#pragma once

#include <map>
#include <span>
#include <string>

#include "edit/draft.h"
#include "git/repository.h"

namespace luria {

// `concretize`: numbers the temporary documents in the order in which they reached the branch.
void concretize(Draft& draft, const Repository& repository, const Record& record);

// Rewrites, in the record's own files, the temporary codes that stand in some document's `formerly`.
void update_old_spellings(Plan& plan, const Record& record);

}  // namespace luria
