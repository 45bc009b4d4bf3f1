#include "record/statements.h"

#include <fmt/core.h>

namespace luria {
namespace {

constexpr std::string_view opening = "ref::";

// A directive's name is in lower case.
const Field* reference_like(const Scheme& scheme, std::string_view name) {
    const auto found = std::ranges::find_if(scheme.fields, [&](const Field& field) {
        return field.is_reference() && equal_ignoring_case(field.name, name);
    });
    return found == scheme.fields.end() ? nullptr : &*found;
}

std::string unknown_field(const Scheme& scheme, std::string_view name) {
    Views names;
    for (const Field& field : scheme.fields) {
        if (field.is_reference()) names.emplace_back(field.name);
    }
    return fmt::format("{} has no reference `{}`{}", scheme.prefix, name, suggestion(name, names));
}

bool is_recorded(const Record& record, const Document& document, const Statement& statement) {
    if (statement.to) return record.graph().find(document, *statement.field, *statement.to) != nullptr;
    return std::ranges::any_of(document.values(statement.field->name),
                               [&](std::string_view value) { return record.reference(value).code == statement.code; });
}

// Fills in what the statement names, and gives its fault.
std::string resolve(const Record& record, const Document& document, Statement& statement) {
    const Field& field = *statement.field;
    const Code code = parse_code(statement.typed, record.lexicon());
    const Record::Reference named = record.reference(code.kind == CodeKind::none ? statement.typed : code.canonical);
    statement.to = named.document;
    statement.code = named.code;
    if (statement.typed.empty()) return "it names no code";
    if (named.code.empty()) return fmt::format("\"{}\" is no code", statement.typed);
    if (!has(field.targets, named.prefix)) {
        return fmt::format("`{}` takes {}, not {}", field.name, join(field.targets, " or "), named.code);
    }
    if (!named.document && !named.is_remote) return named.code + " names no document";
    if (named.document == &document) return named.code + " is this document";
    if (is_recorded(record, document, statement)) return {};

    const Field* stored = field.derived && statement.to ? statement.to->scheme->field(field.converse) : nullptr;
    std::string obstacle = stored ? obstacle_to_adding(*statement.to, *stored) : obstacle_to_adding(document, field);
    statement.unrecorded = obstacle.empty();
    return obstacle;
}

}  // namespace

std::vector<Statement> statements_of(const Record& record, const Document& document,
                                     const std::optional<Moment>& today) {
    std::vector<Statement> statements;
    if (!contains(document.facts().directives.bytes(), opening)) return statements;
    for (const Directive& directive : document.facts().directives) {
        if (!directive.name.starts_with(opening) || directive.in_header || has_expired(directive, today)) continue;
        const std::string_view name = directive.name.substr(opening.size());
        const Field* field = reference_like(*document.scheme, name);
        Views codes = directive.arguments.all();
        if (codes.empty()) codes.emplace_back();
        for (const std::string_view typed : codes) {
            Statement& statement = statements.emplace_back(Statement{directive, typed, field});
            statement.fault = field ? resolve(record, document, statement) : unknown_field(*document.scheme, name);
        }
    }
    return statements;
}

std::string obstacle_to_adding(const Document& holder, const Field& field) {
    const Values held = holder.values(field.name);
    if (!field.many && !held.empty()) {
        return fmt::format("`{}` of {} takes one code, and holds {}", field.name, holder.code, held.front());
    }
    if (holder.meets(field.forbidden_when)) {
        const std::string& other = field.forbidden_when->field;
        return fmt::format("`{}` of {} must be empty while `{}` is {}", field.name, holder.code, other,
                           join(holder.values(other), ", "));
    }
    for (const FieldGroup& group : holder.scheme->field_groups) {
        if (!held.empty() || group.require == Require::at_least_one || !has(group.fields, field.name)) continue;
        for (const std::string& other : group.fields) {
            if (holder.values(other).empty()) continue;
            return fmt::format("`{}` of {} cannot go with its `{}`", field.name, holder.code, other);
        }
    }
    return {};
}

}  // namespace luria
