#include "rules/relations.h"

#include <array>

#include "base/pmap.h"

namespace luria {

At at_field(const Document& document, std::string_view field, std::string_view subject) {
    return {document.file->path, place_of(*document.file, field), subject};
}

bool may_hold_directive(const File& file, std::string_view name) {
    return file.citing && file.is_prose() && contains(file.facts.directives.bytes(), name);
}

void check_relations(const Evidence& evidence, Findings& out) {
    if (!evidence.config().conventions.rich_directives) return;
    constexpr size_t documents_worth_a_thread = 1000;
    constexpr std::array families = {check_invariants, check_patterns,  check_statements,
                                     check_sources,    check_converses, check_uniqueness,
                                     check_reliance,   check_chains,    check_templates};
    const auto check = [&](auto family) {
        Findings found;
        family(evidence, found);
        return found;
    };
    const bool is_small = evidence.record.documents().size() < documents_worth_a_thread;
    for (Findings& found : pmap(check, families, {.items_per_thread = is_small ? families.size() : 1})) {
        out.add_all(std::move(found));
    }
}

}  // namespace luria
