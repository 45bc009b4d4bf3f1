#include "scan/facts.h"

#include "base/text.h"

namespace luria {
void Facts::summarise() {
    field_marks = 0;
    for (const WrittenField& written : fields) field_marks |= mark_of_field(written.name);
    links_to_fragment = std::ranges::any_of(links, [](const Link& link) { return link.target.find('#') != npos; });
    has_bare_mention = has_temporary_code = false;
    for (const Mention& mention : mentions) {
        has_bare_mention = has_bare_mention || mention.is(Mention::bare);
        has_temporary_code = has_temporary_code || mention.kind == CodeKind::temporary;
    }
}

[[gnu::flatten]] std::optional<WrittenField> Facts::field(std::string_view name) const {
    if ((field_marks & mark_of_field(name)) == 0) return std::nullopt;
    for (const WrittenField& written : fields) {
        if (written.name == name) return written;
    }
    return std::nullopt;
}

std::string_view Facts::value(std::string_view name) const {
    return field(name).value_or(WrittenField()).values.front();
}

bool Facts::has_region(std::string_view name) const {
    return std::ranges::any_of(regions, [&](const Region& region) { return region.name == name; });
}

[[gnu::flatten]] Facts unpack_facts(std::string_view bytes) {
    Facts facts;
    unpack(bytes, facts);
    return facts;
}

}  // namespace luria
