// Fields that mean more than they say: references, derived values and aliases.
#include "base/placeholders.h"
#include "record/plain.h"
#include "record/record.h"

namespace luria {
namespace {

std::optional<std::string_view> pick(const Views& values, int index) {
    const auto at = static_cast<size_t>(index < 0 ? std::ssize(values) + index : index);
    return at < values.size() ? std::optional(values[at]) : std::nullopt;
}

// A document that is reached through `from` shows only what is written in it.
Views values_for(const Document& document, std::string_view name, bool written_only) {
    if (!written_only || name == "status") return document.values(name).all();
    return document.facts().field(name).value_or(WrittenField()).values.all();
}

std::optional<std::string> filled(std::string_view pattern, const Document& document, bool written_only) {
    return fill(pattern, [&](const Placeholder& wanted) -> std::optional<std::string> {
        if (wanted.name == "code") return document.code;
        if (wanted.name == "prefix") return document.scheme->prefix;
        if (wanted.name == "number") {
            return document.is_temporary() ? std::nullopt : std::optional(std::to_string(document.number));
        }
        const auto value = pick(values_for(document, wanted.name, written_only), wanted.index.value_or(0));
        return value ? std::optional(std::string(*value)) : std::nullopt;
    });
}

// Packed. One bare placeholder copies the value itself, which may be a list.
std::string derived_values(const Field& field, const Document& source) {
    const bool written_only = !field.from.empty();
    const std::string_view name = slice(field.derive, 1, field.derive.size() - 1);
    if (field.many && field.derive.starts_with('{') && std::ranges::all_of(name, is_word)) {
        return packed(values_for(source, name, written_only));
    }
    const std::string value = filled(field.derive, source, written_only).value_or("");
    return value.empty() ? std::string() : packed(Views{value});
}

}  // namespace

void Record::derive_fields() {
    for (Document& document : documents_) {
        // What comes from other documents is first, since the document's own derivations may read it.
        for (const Field& field : document.scheme->fields) {
            if (field.from.empty()) continue;
            const auto value = pick(values_for(document, field.from, true), field.from_index);
            const Document* source = value ? reference(*value).document : nullptr;
            document.computed.emplace_back(field.name, source ? derived_values(field, *source) : std::string());
        }
        for (const Field& field : document.scheme->fields) {
            if (field.derive.empty() || !field.from.empty()) continue;
            document.computed.emplace_back(field.name, derived_values(field, document));
        }
        if (document.scheme->alias.empty() || document.is_temporary()) continue;
        document.alias = filled(document.scheme->alias, document, false).value_or("");
        if (parse_code(document.alias, lexicon_).kind != CodeKind::none) document.alias.clear();
        if (!document.alias.empty()) by_alias_.emplace(document.alias, &document);
    }
}

Record::Reference Record::reference(std::string_view value) const {
    const Document* known = document(value);
    if (!known) known = aliased(value);
    if (known) return {known->code, known->scheme->prefix, false, known};

    const std::vector<Code> codes = find_codes(value, lexicon_, false);
    if (codes.empty()) {
        // Perhaps a code of no scheme here, which deserves a better message than "no code".
        const size_t dash = skip(value, 0, is_upper);
        if (dash == 0 || peek(value, dash) != '-' || !is_digit(peek(value, dash + 1))) return {};
        return {std::string(value), value.substr(0, dash)};
    }
    const auto remote = std::ranges::find(codes, CodeKind::remote, &Code::kind);
    if (remote != codes.end()) return {remote->canonical, remote_of(remote->canonical)->prefix, true};
    const std::string_view typed = codes.front().span.of(value);
    return {std::string(typed), typed.substr(0, codes.front().canonical.rfind('-')), false, document(typed)};
}

Strings Record::successors(const Document& document) const {
    Strings codes;
    if (config_.conventions.adr_folders) {
        if (const Document* successor = plain_successor(*this, document)) codes.push_back(successor->code);
        return codes;
    }
    for (const std::string_view value : document.values(document.scheme->successor)) {
        if (Reference named = reference(value); !named.code.empty()) codes.push_back(std::move(named.code));
    }
    // The successor's field may be the derived side of a pair.
    for (const Edge& edge : graph().from(document)) {
        if (!edge.written && edge.field->name == document.scheme->successor) codes.push_back(edge.to->code);
    }
    if (!codes.empty() || document.status != "Superseded") return codes;
    for (Code& code : find_codes(document.note, lexicon_, false)) {
        if (code.canonical != document.code && !has(codes, code.canonical)) codes.push_back(std::move(code.canonical));
    }
    return codes;
}

}  // namespace luria
