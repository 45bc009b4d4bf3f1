// `init`.
#pragma once

#include <string>

#include "edit/draft.h"

namespace luria {

// A luria.yaml, a template and a first decision in `root`, with the reports ignored.
void scaffold_record(Draft& draft, const std::string& root);
// Gives each plain folder's README a generated table, below whatever it says now.
void add_index_regions(Plan& plan, const Record& record);
// A GitHub workflow that checks pull requests, unless there is one. `action` is its `uses:`.
void add_workflow(Plan& plan, const std::string& root, std::string_view action);

}  // namespace luria
