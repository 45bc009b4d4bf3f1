// What a scheme of luria.yaml declares of its frontmatter. Here is what one declaration can get wrong by itself;
// contract_checks.cpp has what it can get wrong about others.
#include "base/paths.h"
#include "config/lowering.h"

namespace luria {
namespace {

bool is_nested(const Setting& vocabulary) {
    const Setting terms = vocabulary.member("terms");
    if (!terms.is_written()) return false;
    const auto describes_set = [](const Setting& each) {
        return has(Views{"label", "blurb", "alert", "terms"}, each.name());
    };
    if (!terms.is_table() || !std::ranges::all_of(vocabulary.members(max_config_values), describes_set)) {
        terms.refuse("must be a table, with nothing but `label`, `blurb` and `alert` beside it");
    }
    return true;
}

std::vector<Setting> terms_of(const Setting& vocabulary) {
    return (is_nested(vocabulary) ? vocabulary["terms"] : vocabulary).members(max_config_values);
}

std::optional<Condition> lower_condition(const Setting& setting) {
    if (!setting) return std::nullopt;
    const std::vector<Setting> tests = setting.members();
    if (tests.size() != 1) setting.refuse("must name exactly one field, as in `{{status: [Superseded]}}`");
    Condition condition{tests.front().name(), tests.front().names()};
    if (condition.values.empty()) tests.front().refuse("needs a value");
    return condition;
}

// The keys that fields and references share.
Field lower_declaration(const Setting& setting, bool required_by_default) {
    Field field{.name = setting.name(), .label = setting["label"].text(), .key = setting.key()};
    // A field may become the name of a folder of pages.
    if (field.name.empty() || field.name == "." || contains(field.name, "/") || !is_safe_path(field.name)) {
        setting.refuse("a field's name may not be a path");
    }
    setting.accept({"blurb"});
    field.many = setting["many"].flag();
    field.required = setting["required"].flag(required_by_default);
    field.required_when = lower_condition(setting["required_when"]);
    field.forbidden_when = lower_condition(setting["forbidden_when"]);
    if (field.required && (field.required_when || field.forbidden_when)) {
        setting.refuse("a condition needs `required: false`");
    }
    if (field.required_when && field.forbidden_when && field.required_when->field == field.forbidden_when->field) {
        for (const std::string& value : field.required_when->values) {
            if (has(field.forbidden_when->values, value))
                setting.refuse("is both required and forbidden at `{}`", value);
        }
    }
    return field;
}

void lower_default(const Setting& setting, Field& field) {
    if (!setting) return;
    if (!field.vocabulary) setting.refuse("only a field with a vocabulary can have a default");
    if (field.required) setting.refuse("a required field cannot have a default");
    if (field.forbidden_when) setting.refuse("a field with `forbidden_when` cannot have a default");
    if (!field.derive.empty()) setting.refuse("a derived field cannot have a default");
    if (setting.is_list() != field.many) setting.refuse("must be a list exactly when the field has `many: true`");
    field.fallback = setting.names();
    for (const std::string& value : field.fallback) {
        if (!named(field.vocabulary->terms, value)) setting.refuse("`{}` is not in the vocabulary", value);
    }
}

void lower_derivation(const Setting& setting, Field& field) {
    field.derive = setting["derive"].pattern();
    const Setting from = setting["from"];
    if (from && field.derive.empty()) from.refuse("means nothing without `derive`");
    if (!field.derive.empty() && field.required) setting["derive"].refuse("a derived field cannot be required");
    const std::string source = from.text();
    field.from = source.substr(0, source.find('['));
    if (field.from == source) return;
    const auto index =
        source.ends_with(']') ? parse_number(slice(source, field.from.size() + 1, source.size() - 1)) : std::nullopt;
    if (!index) from.refuse("expected a reference, as `paper` or `sources[0]`");
    field.from_index = *index;
}

Strings primary_terms(const Setting& vocabulary, const Scheme& scheme) {
    Strings members;
    for (const Setting& term : terms_of(vocabulary)) {
        if (!term.is_table()) continue;
        for (const std::string& prefix : term["primary_for"].names()) {
            if (equal_ignoring_case(prefix, scheme.prefix)) members.push_back(term.name());
        }
    }
    return members;
}

Field lower_field(const Lowering& lowering, const Setting& setting, const Scheme& scheme,
                  const std::vector<Vocabulary>& vocabularies) {
    Field field = lower_declaration(setting, false);
    setting.accept({"alert"});
    field.unique = setting["unique"].flag();
    field.closed = setting["closed"].flag(true);
    const Setting choice = setting["vocabulary"];
    const Setting vocabulary = lowering.top["vocabularies"].member(choice.text());
    if (choice) {
        if (!vocabulary.is_written()) choice.refuse("there is no vocabulary `{}`", choice.text());
        field.vocabulary = *named(vocabularies, vocabulary.name());
        if (field.vocabulary->terms.empty()) choice.refuse("the vocabulary `{}` is empty", choice.text());
        if (field.unique) setting["unique"].refuse("a field with a vocabulary cannot be unique");
        if (field.label.empty()) field.label = field.vocabulary->label;
    }
    lower_derivation(setting, field);
    lower_default(setting["default"], field);
    for (const Setting& each : setting["groups"].members()) {
        ValueGroup& group = field.groups.emplace_back(lower_value_group(each));
        each.accept({"label", "blurb"});
        group.alert = each["alert"].text();
        if (group.members.empty()) group.members = primary_terms(vocabulary, scheme);
        if (group.members.empty()) each.refuse("has no members: give it `tags`");
    }
    const bool demands = field.required || field.unique || field.required_when || field.forbidden_when;
    if (!demands && !field.vocabulary && !field.many && field.derive.empty() && field.groups.empty()) {
        setting.refuse("declares nothing: give it `vocabulary`, `required`, `many`, `unique`, `derive` or a condition");
    }
    return field;
}

// As the config spells the scheme or remote.
std::string target_of(const Lowering& lowering, const Setting& setting) {
    std::string typed = setting.required_text();
    for (const std::string_view family : {"schemes", "remotes"}) {
        if (lowering.top.member(family).member(typed).is_written()) return typed;
    }
    for (const std::string_view family : {"schemes", "remotes"}) {
        for (const Setting& each : lowering.top.member(family).members()) {
            if (equal_ignoring_case(each.name(), typed)) return each.name();
        }
    }
    setting.refuse("`{}` is neither a scheme nor a remote", typed);
}

Field lower_reference(const Lowering& lowering, const Setting& setting, const Scheme& scheme) {
    Field field = lower_declaration(setting, true);
    if (field.name.ends_with("-block") || field.name.ends_with("-file")) {
        setting.refuse("a reference's name may not end in `-block` or `-file`, which give a directive its scope");
    }
    for (const Setting& each : setting["scheme"].one_or_more()) {
        std::string target = target_of(lowering, each);
        if (has(field.targets, target)) each.refuse("names {} twice", target);
        field.targets.push_back(std::move(target));
    }
    if (field.targets.empty()) setting["scheme"].refuse("needs a value");
    field.converse = setting["converse"].text();
    field.structural = !field.converse.empty();
    field.derived = setting["derived"].flag();
    field.invariant = setting["invariant"].text();

    const Setting explain = setting["explain"];
    field.explained = explain && (!explain.is_flag() || explain.flag());
    if (!explain.is_flag() && explain.choice({"cited", "stated"}) == 1) {
        lowering.leave_unchecked(explain.key() + ": stated");
    }
    if (setting["group"].flag() && scheme.render == Render::index && field.name != scheme.axis) {
        lowering.leave_unchecked(setting["group"].key());
        lowering.config.unchecked_folders.push_back(join_path(scheme.output, field.name));
    }
    return field;
}

FieldGroup lower_field_group(const Setting& setting) {
    constexpr std::array demands = {Require::at_least_one, Require::exactly_one, Require::at_most_one};
    FieldGroup group{.name = setting.name(), .fields = setting["fields"].texts()};
    if (group.fields.empty()) setting["fields"].refuse("a group needs at least one field");
    group.require = demands.at(setting["require"].choice({"at-least-one", "exactly-one", "at-most-one"}));
    group.unique = setting["unique"].flag();
    setting.accept({"label", "blurb"});
    return group;
}

}  // namespace

Vocabulary lower_vocabulary(const Setting& setting) {
    Vocabulary vocabulary{.name = setting.name()};
    if (is_nested(setting)) {
        vocabulary.label = setting["label"].text();
        vocabulary.blurb = setting["blurb"].text();
        vocabulary.alert = setting["alert"].text();
    }
    for (const Setting& term : terms_of(setting)) {
        term.accept({"primary_for"});
        vocabulary.terms.push_back(lower_term(term));
    }
    return vocabulary;
}

void lower_contract(const Lowering& lowering, const Setting& setting, Scheme& scheme,
                    const std::vector<Vocabulary>& vocabularies) {
    std::vector<Field>& fields = scheme.fields;
    for (const Setting& each : setting["references"].members())
        fields.push_back(lower_reference(lowering, each, scheme));
    for (const Setting& each : setting["fields"].members()) {
        if (scheme.field(each.name())) each.refuse("is also declared under `references`");
        fields.push_back(lower_field(lowering, each, scheme, vocabularies));
    }
    std::stable_partition(fields.begin(), fields.end(),
                          [](const Field& field) { return field.is_reference() || field.vocabulary; });
    if (!scheme.axis.empty() && !scheme.field(scheme.axis)) {
        setting["axis"].refuse("`{}` is not declared under `fields` or `references`", scheme.axis);
    }
    const auto declared = std::ssize(fields);
    lower_requires(setting["requires"], scheme);
    std::rotate(fields.begin(), fields.begin() + declared, fields.end());
    for (const Setting& each : setting["field_groups"].members())
        scheme.field_groups.push_back(lower_field_group(each));
}

}  // namespace luria
