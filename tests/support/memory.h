// Records in memory, for tests of rules that need no git.
#pragma once

#include <string_view>

#include "base/text.h"
#include "catalogue/finding.h"
#include "git/snapshot.h"

namespace luria::test {

// Each file is a line `--- PATH`, then its content. A bare `---` is content, as in frontmatter.
FileChanges files_of(std::string_view text);

Verdict verdict_on(FileChanges files);
// Each as `rule path[:line][ subject]`, without the stale views that a record with no pages always has.
Strings findings_on(FileChanges files);

}  // namespace luria::test
