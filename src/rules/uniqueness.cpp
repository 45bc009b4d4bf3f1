// Values and aliases that only one document may hold.
#include <set>

#include "base/unicode.h"
#include "rules/relations.h"

namespace luria {
namespace {

struct Holder {
    std::string key;
    const Document* document;
    std::string_view value;
};
using Holders = std::vector<Holder>;

// The holders of each key that more than one document has, in the documents' order.
std::vector<Holders> clashes_among(const Holders& holders) {
    struct Seen {
        const Holder* first;
        size_t clash = npos;
    };
    Lookup<Seen> seen(holders.size() * 2);
    std::vector<Holders> clashes;
    for (const Holder& holder : holders) {
        Seen& known = seen.try_emplace(holder.key, Seen{&holder}).first.value();
        if (known.first->document == holder.document) continue;
        if (known.clash == npos) {
            known.clash = clashes.size();
            clashes.push_back({*known.first});
        }
        if (clashes[known.clash].back().document != holder.document) clashes[known.clash].push_back(holder);
    }
    return clashes;
}

void drop_replaced(const Record& record, Holders& clash) {
    std::set<std::string, std::less<>> codes;
    for (const Holder& holder : clash) codes.insert(holder.document->code);
    std::erase_if(clash, [&](const Holder& holder) {
        return std::ranges::any_of(record.successors(*holder.document), [&](const std::string& code) {
            return code != holder.document->code && codes.contains(code);
        });
    });
}

void report(const Holders& clash, std::string_view field, std::string_view remedy, Findings& out) {
    if (clash.size() < 2) return;
    for (const Holder& holder : clash) {
        Finding& finding =
            out.add("unique-values", at_field(*holder.document, field, field), "\"{}\" is also the `{}` of {}{}",
                    holder.value, field, clash[&holder == clash.data() ? 1 : 0].document->code,
                    clash.size() > 2 ? " and " + count_of(clash.size() - 2, "other") : "");
        finding.identity = holder.key;
        finding.remedy = remedy;
    }
}

std::set<std::string_view> unique_fields(const Scheme& scheme) {
    std::set<std::string_view> names;
    for (const Field& field : scheme.fields) {
        if (field.unique) names.insert(field.name);
    }
    for (const FieldGroup& group : scheme.field_groups) {
        if (group.unique) names.insert(group.fields.begin(), group.fields.end());
    }
    return names;
}

void check_field(const Record& record, const Scheme& scheme, std::string_view field, Findings& out) {
    Holders holders;
    for (const Document& document : record.documents(scheme)) {
        if (document.is_temporary()) break;
        for (const std::string_view value : document.values(field)) {
            if (!value.empty()) holders.push_back({folded(value), &document, value});
        }
    }
    for (Holders& clash : clashes_among(holders)) {
        drop_replaced(record, clash);
        report(clash, field, {}, out);
    }
}

void check_aliases(const Record& record, const Scheme& scheme, Findings& out) {
    Holders holders;
    for (const Document& document : record.documents(scheme)) {
        if (!document.alias.empty()) holders.push_back({document.alias, &document, document.alias});
    }
    for (const Holders& clash : clashes_among(holders)) {
        report(clash, "alias",
               fmt::format("change a field that it is made of, or add {{number}} to schemes.{}.alias", scheme.prefix),
               out);
    }
}

}  // namespace

void check_uniqueness(const Evidence& evidence, Findings& out) {
    for (const Scheme& scheme : evidence.config().schemes) {
        for (const std::string_view field : unique_fields(scheme)) check_field(evidence.record, scheme, field, out);
        if (!scheme.alias.empty()) check_aliases(evidence.record, scheme, out);
    }
}

}  // namespace luria
