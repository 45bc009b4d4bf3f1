#pragma once

#include <optional>
#include <string>

#include "edit/draft.h"
#include "git/repository.h"

namespace luria {

// Gives the document an unused number, by default the next free one, and notes the citations that may mean a rival.
// If two branches that are being merged each added its path, it is one of those two documents that moves.
void renumber(Draft& draft, const Repository& repository, const Record& record, const Document& document,
              std::optional<int> wanted);

}  // namespace luria
