// What a scheme declares of its fields. luria.toml's `tags`, `requires` and `tag_groups` are a small case of it.
#include "rules/checks.h"

namespace luria {
namespace {

std::string_view words_for(Require require) {
    if (require == Require::exactly_one) return "exactly one";
    return require == Require::at_most_one ? "at most one" : "at least one";
}

std::string with_alert(std::string message, std::string_view alert) {
    return alert.empty() ? std::move(message) : concat(message, "; ", collapse_spaces(alert));
}

class ContractCheck {
public:
    ContractCheck(const Evidence& evidence, const Document& document, Findings& out)
        : evidence_(evidence), document_(document), file_(*document.file), out_(out) {}

    void run() {
        for (const Field& field : document_.scheme->fields) {
            if (!field.implicit) check(field);
        }
        for (const FieldGroup& group : document_.scheme->field_groups) check(group);
        for (const Field& field : document_.scheme->fields) {
            for (const ValueGroup& group : field.groups) check(field, group);
        }
    }

private:
    void fault(const Field& field, std::string_view message, std::string_view identity = {}) {
        Finding& finding = out_.add(evidence_.config().conventions.field_rule,
                                    {file_.path, place_of(file_, field.name), field.name}, "{}", message);
        finding.identity = identity;
        finding.remedy = field.key.empty() ? fmt::format("edit the `{}:` field", field.name)
                                           : fmt::format("edit the `{}:` field ({}: {})", field.name,
                                                         evidence_.config_path(), field.key);
    }

    [[nodiscard]] std::string reason(const Condition& condition) const {
        return fmt::format(" while `{}` is {}", condition.field, join(document_.values(condition.field), ", "));
    }

    // YAML's `0` and `false` leave a plain field as empty as it is in Python Luria.
    static bool is_falsy(const Field& field, const WrittenField& written) {
        if (field.vocabulary || field.is_reference() || written.quoted || written.shape != Shape::scalar) return false;
        return written.values.front() == "0" || equal_ignoring_case(written.values.front(), "false");
    }

    // The derived side of a pair holds what other documents store.
    [[nodiscard]] bool is_filled_by_others(const Field& field) const {
        const auto fills = [&](const Edge& edge) { return edge.field == &field; };
        return field.derived && std::ranges::any_of(evidence_.record.graph().from(document_), fills);
    }

    void check(const Field& field) {
        const WrittenField written = file_.facts.field(field.name).value_or(WrittenField());
        const Values values = document_.values(field.name);
        const bool is_typed = field.vocabulary || field.is_reference();
        if (!field.derive.empty() && !written.values.empty()) {
            fault(field, fmt::format("`{}` is derived, so it must not be written", field.name));
        }
        if (!values.empty() && document_.meets(field.forbidden_when)) {
            fault(field, fmt::format("`{}` must be empty{}", field.name, reason(*field.forbidden_when)));
        } else if (is_typed && written.shape > Shape::list && !values.empty()) {
            fault(field, fmt::format("`{}` must hold plain values", field.name));
        } else if (is_typed && written.shape == Shape::list && !field.many && !written.values.empty()) {
            fault(field, fmt::format("`{}` takes one value, not a list", field.name));
        } else if (values.empty() || is_falsy(field, written)) {
            if ((field.required || document_.meets(field.required_when)) && !is_filled_by_others(field)) {
                fault(field, fmt::format("`{}` is required{}", field.name,
                                         field.required ? "" : reason(*field.required_when)));
            }
        } else if (field.is_reference()) {
            for (const std::string_view value : values) check_reference(field, value);
        } else if (field.vocabulary && field.closed) {
            for (const std::string_view value : values) check_term(field, value);
        }
    }

    void check_term(const Field& field, std::string_view value) {
        if (named(field.vocabulary->terms, value)) return;
        Views terms;
        for (const Term& term : field.vocabulary->terms) terms.push_back(term.name);
        fault(field,
              with_alert(fmt::format("\"{}\" is not in the vocabulary `{}`{}", value, field.vocabulary->name,
                                     suggestion(value, terms)),
                         field.vocabulary->alert),
              value);
    }

    void check_reference(const Field& field, std::string_view value) {
        const Record::Reference named = evidence_.record.reference(value);
        if (named.code.empty()) {
            fault(field, fmt::format("`{}` holds \"{}\", which is no code", field.name, value), value);
        } else if (!has(field.targets, named.prefix)) {
            fault(field,
                  fmt::format("`{}` names {}, but takes {}", field.name, named.code, join(field.targets, " or ")),
                  value);
        } else if (!named.document && !named.is_remote) {
            fault(field, fmt::format("`{}` names {}, which is no document's code", field.name, named.code), value);
        }
    }

    void check(const FieldGroup& group) {
        const size_t count = std::ranges::count_if(
            group.fields, [&](const std::string& name) { return !document_.values(name).empty(); });
        if (allows(group.require, count)) return;
        out_.add(evidence_.config().conventions.group_rule,
                 {file_.path, place_of(file_, group.fields.front()), group.name},
                 "the group `{}` needs {} of the fields {}, and has {}", group.name, words_for(group.require),
                 join(group.fields, ", "), count);
    }

    [[nodiscard]] Views held(const Field& field, const Strings& wanted) const {
        const Values values = document_.values(field.name);
        Views found;
        for (const std::string& value : wanted) {
            if (has(values, value)) found.push_back(value);
        }
        return found;
    }

    void check(const Field& field, const ValueGroup& group) {
        const std::string& rule = evidence_.config().conventions.group_rule;
        const At at{file_.path, place_of(file_, field.name), group.name};
        const Views members = held(field, group.members);
        const Views rivals = held(field, group.excluded_by);
        if (!allows(group.require, members.size())) {
            out_.add(rule, at, "{}",
                     with_alert(fmt::format("`{}` needs {} of {}, and has {}", field.name, words_for(group.require),
                                            join(group.members, ", "), members.empty() ? "none" : join(members, ", ")),
                                group.alert));
        }
        if (members.empty() || rivals.empty()) return;
        out_.add(rule, at, "{}",
                 with_alert(fmt::format("{} cannot go with {}", join(members, ", "), join(rivals, ", ")), group.alert))
            .identity = "excluded";
    }

    const Evidence& evidence_;
    const Document& document_;
    const File& file_;
    Findings& out_;
};

}  // namespace

void check_contract(const Evidence& evidence, const Document& document, Findings& out) {
    ContractCheck(evidence, document, out).run();
}

}  // namespace luria
