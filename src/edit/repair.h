#pragma once

#include "edit/draft.h"
#include "git/repository.h"

namespace luria {

// `link --fix`: the links, and then the relations that they and the frontmatter state.
void fix_links(Draft& draft, const Repository& repository, const Record& record, const PathTest& wanted);

// Every mechanical mend of the sources. `prune` also removes what directives name in vain.
void repair_sources(Draft& draft, const Repository& repository, const Record& record, bool prune);

}  // namespace luria
