// Relations that a document's body states, as in `<!-- ref::builds_on: RFC-004 — reason -->`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/record.h"

namespace luria {

// One code of one `ref::` directive.
struct Statement {
    Directive directive;
    std::string_view typed;
    const Field* field = nullptr;
    const Document* to = nullptr;  // null for a remote's code
    std::string code;              // canonical, if `typed` is one
    std::string fault;             // why the relation cannot be; empty if it can
    // It is sound, but neither document's frontmatter holds the relation. It belongs in the stating document's
    // `field` or, if that is derived, in the converse of `to`.
    bool unrecorded = false;
};

// In the order of the text. Directives expire only if `today` is given.
std::vector<Statement> statements_of(const Record& record, const Document& document,
                                     const std::optional<Moment>& today = std::nullopt);

// Why the contract does not let `holder` gain a value in `field`; empty if it does.
std::string obstacle_to_adding(const Document& holder, const Field& field);

}  // namespace luria
