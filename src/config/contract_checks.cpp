// The declarations of luria.yaml that name other fields: conditions, derivations, converses and invariants.
#include "base/placeholders.h"
#include "config/lowering.h"

namespace luria {
namespace {

void check_condition(const Setting& setting, const Scheme& scheme, const std::optional<Condition>& condition) {
    if (!condition) return;
    check_nameable(setting, scheme, condition->field);
    const Field* other = scheme.field(condition->field);
    if (!other || !other->vocabulary || !other->closed) return;
    for (const std::string& value : condition->values) {
        if (!named(other->vocabulary->terms, value)) {
            setting.refuse("`{}` is not in the vocabulary of `{}`", value, other->name);
        }
    }
}

// A remote's documents are out of sight.
std::vector<const Scheme*> local_targets(const Config& config, const Field& reference) {
    std::vector<const Scheme*> schemes;
    for (const std::string& prefix : reference.targets) {
        if (const Scheme* scheme = config.scheme(prefix)) schemes.push_back(scheme);
    }
    return schemes;
}

// The schemes whose documents fill a derived field's template.
std::vector<const Scheme*> sources_of(const Config& config, const Setting& from, const Scheme& scheme,
                                      const Field& field) {
    if (!from) return {&scheme};
    const Field* reference = scheme.field(field.from);
    if (!reference || !reference->is_reference())
        from.refuse("`{}` is not a reference of {}", field.from, scheme.prefix);
    const bool indexed = from.text() != field.from;
    if (reference->many && !indexed) from.refuse("`{0}` holds a list, so say which entry: `{0}[0]`", field.from);
    if (!reference->many && indexed) from.refuse("`{}` holds one code, and takes no index", field.from);
    return local_targets(config, *reference);
}

void check_derivation(const Config& config, const Setting& setting, const Scheme& scheme, const Field& field) {
    const Setting derive = setting["derive"];
    const auto reads = placeholders_of(field.derive).value_or(std::vector<Placeholder>());
    if (reads.empty()) derive.refuse("reads no field; the first of the tags, say, is \"{{tags[0]}}\"");
    const bool copies = field.derive == concat("{", reads.front().name, "}");
    for (const Scheme* source : sources_of(config, setting["from"], scheme, field)) {
        for (const Placeholder& read : reads) {
            if (read.name != "number") check_nameable(derive, *source, read.name);
            if (field.from.empty() && read.name == field.name) derive.refuse("reads its own field");
        }
        const Field* copied = copies ? source->field(reads.front().name) : nullptr;
        const bool gives_list = copied && copied->many;
        if (copies && !gives_list && field.from.empty()) derive.refuse("only copies `{}`", reads.front().name);
        if (gives_list != field.many) derive.refuse("`many` must be set exactly when a whole list is copied");
    }
}

void check_converse(const Setting& setting, const Scheme& scheme, const Field& field, const Scheme& target) {
    const Field* other = target.field(field.converse);
    const std::string name = concat(target.prefix, ".", field.converse);
    if (!other || !other->is_reference()) setting.refuse("there is no reference {}", name);
    if (!has(other->targets, scheme.prefix)) setting.refuse("{} does not point back at {}", name, scheme.prefix);
    if (other->converse != field.name) setting.refuse("{} does not name `{}` as its converse", name, field.name);
    if (!field.many || !other->many) setting.refuse("both sides of a pair need `many: true`");
    if (field.derived && other->derived) setting.refuse("both sides are derived, so neither would be stored");
}

void check_reference(const Config& config, const Setting& setting, const Scheme& scheme, const Field& field) {
    if (field.derived && field.converse.empty()) setting["derived"].refuse("means nothing without `converse`");
    if (!field.invariant.empty()) check_nameable(setting["invariant"], scheme, field.invariant);
    for (const Scheme* target : local_targets(config, field)) {
        if (!field.converse.empty()) check_converse(setting["converse"], scheme, field, *target);
        if (!field.invariant.empty()) check_nameable(setting["invariant"], *target, field.invariant);
    }
}

}  // namespace

void check_nameable(const Setting& setting, const Scheme& scheme, std::string_view name) {
    if (scheme.is_nameable(name)) return;
    Views names = {"status"};
    for (const Field& field : scheme.fields) names.emplace_back(field.name);
    setting.refuse("the scheme {} declares no field `{}`{}", scheme.prefix, name, suggestion(name, names));
}

void check_contract(const Config& config, const Setting& setting, const Scheme& scheme) {
    for (const Field& field : scheme.fields) {
        const Setting declaration = setting[field.is_reference() ? "references" : "fields"].member(field.name);
        if (!declaration) continue;
        check_condition(declaration["required_when"], scheme, field.required_when);
        check_condition(declaration["forbidden_when"], scheme, field.forbidden_when);
        if (!field.derive.empty()) check_derivation(config, declaration, scheme, field);
        if (field.is_reference()) check_reference(config, declaration, scheme, field);
    }
}

}  // namespace luria
