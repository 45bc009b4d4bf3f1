// Asks the rules about a part of a record, so that an edit need not know them itself.
#pragma once

#include <functional>
#include <vector>

#include "rules/checks.h"

namespace luria {

// What `check` finds, among the rules that apply to this kind of record. The views are not rendered for it.
std::vector<Finding> ask_rules(const Record& record, const std::function<void(const Evidence&, Findings&)>& check);

// The errors in one document's frontmatter and heading.
std::vector<Finding> faults_of(const Record& record, const Document& document);

// Throws if a document that an edit wrote is none.
const Document& document_at(const Record& record, std::string_view path);

}  // namespace luria
