// The families of rules that only luria.yaml has. `check_relations` runs them side by side.
#pragma once

#include "rules/checks.h"

namespace luria {

void check_chains(const Evidence& evidence, Findings& out);
void check_converses(const Evidence& evidence, Findings& out);
void check_invariants(const Evidence& evidence, Findings& out);
void check_patterns(const Evidence& evidence, Findings& out);
void check_reliance(const Evidence& evidence, Findings& out);
void check_sources(const Evidence& evidence, Findings& out);
void check_statements(const Evidence& evidence, Findings& out);
void check_templates(const Evidence& evidence, Findings& out);
void check_uniqueness(const Evidence& evidence, Findings& out);

// At the document's field, or else at its top.
At at_field(const Document& document, std::string_view field, std::string_view subject);
// A quick test for a directive whose name starts like that; it may say yes wrongly. Other tools use such names in
// programs, so only prose counts.
bool may_hold_directive(const File& file, std::string_view name);

}  // namespace luria
