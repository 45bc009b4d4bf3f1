#include "edit/contract.h"

namespace luria {
namespace {

class ContractFiller {
public:
    ContractFiller(HeaderEditor& header, const Record& record, const Scheme& scheme, std::string_view code,
                   const Strings& given)
        : header_(header), record_(record), scheme_(scheme), code_(code), given_(given) {}

    void run() {
        choose_status();
        drop_template_prose();
        for (const Field& field : scheme_.fields) drop_placeholders(field);
        // A condition may rest on a field that is filled in later.
        for (int pass = 0; pass < 2; ++pass) {
            for (const Field& field : scheme_.fields) fill(field);
        }
        for (const FieldGroup& group : scheme_.field_groups) fill(group);
    }

private:
    [[nodiscard]] Strings effective(const Field& field) const {
        Strings values = header_.values(field.name);
        return values.empty() ? field.fallback : values;
    }

    [[nodiscard]] bool holds(const std::optional<Condition>& condition) const {
        if (!condition) return false;
        const Field* field = scheme_.field(condition->field);
        return condition->holds_for(field ? effective(*field) : header_.values(condition->field));
    }

    void choose_status() {
        Strings words = scheme_.statuses;
        if (!scheme_.legend.empty()) {
            std::erase_if(words, [&](const std::string& word) {
                return std::ranges::none_of(scheme_.legend,
                                            [&](const Term& term) { return equal_ignoring_case(term.name, word); });
            });
        }
        const std::string written = join(header_.values("status"), "");
        const auto is_written = [&](const std::string& word) {
            return starts_ignoring_case(written, word) && !contains(written, "|");
        };
        if (has(given_, "status") || std::ranges::any_of(words, is_written)) return;
        for (const std::string_view word : Views{"Proposed", "Draft", scheme_.active}) {
            if (has(words, word) || words.empty()) return header_.set("status", word);
        }
        header_.set("status", words.front());
    }

    void drop_template_prose() {
        if (!record_.config().conventions.checks_template_text) return;
        for (const std::string& name : record_.config().conventions.prose_fields) {
            if (!has(given_, name) && header_.holds(name)) header_.set(name, "");
        }
    }

    void drop_placeholders(const Field& field) {
        if (has(given_, field.name) || field.name == "status" || header_.values(field.name).empty()) return;
        if (!field.derive.empty() || holds(field.forbidden_when)) return header_.erase(field.name);
        if (field.unique) return header_.set(field.name, "");
        const auto is_wrong = [&](std::string_view value) {
            if (field.is_reference()) {
                const Record::Reference reference = record_.reference(value);
                return !(reference.document || reference.is_remote) || !has(field.targets, reference.prefix);
            }
            return field.vocabulary && field.closed && !named(field.vocabulary->terms, value);
        };
        if (std::ranges::all_of(header_.values(field.name), is_wrong)) return header_.set(field.name, "");
        header_.remove_if(field.name, is_wrong);
    }

    void write(const Field& field, std::string_view value) {
        field.many ? header_.add(field.name, value) : header_.set(field.name, value);
    }

    void invent(const Field& field) {
        if (field.is_reference()) return header_.set(field.name, "");
        if (field.vocabulary && !field.vocabulary->terms.empty())
            return write(field, field.vocabulary->terms.front().name);
        if (field.name == scheme_.axis || field.name == "tags") return write(field, "general");
        write(field, field.unique || is_in_unique_group(field) ? concat("TODO-", lower(code_)) : "TODO");
    }

    [[nodiscard]] bool is_in_unique_group(const Field& field) const {
        return std::ranges::any_of(scheme_.field_groups, [&](const FieldGroup& group) {
            return group.unique && has(group.fields, field.name);
        });
    }

    void fill(const Field& field) {
        if (field.implicit || field.derived || !field.derive.empty()) return;
        for (const ValueGroup& group : field.groups) {
            const auto is_member = [&](const std::string& value) { return has(group.members, value); };
            if (!allows(group.require, 0) && !group.members.empty() &&
                std::ranges::none_of(effective(field), is_member)) {
                write(field, group.members.front());
            }
        }
        if (effective(field).empty() && (field.required || holds(field.required_when))) invent(field);
    }

    void fill(const FieldGroup& group) {
        const auto is_filled = [&](const std::string& name) { return !header_.values(name).empty(); };
        if (allows(group.require, 0) || std::ranges::any_of(group.fields, is_filled)) return;
        for (const std::string& name : group.fields) {
            const Field* field = scheme_.field(name);
            if (field && (field->is_reference() || !field->derive.empty())) continue;
            return invent(field ? *field : Field{.name = name});
        }
    }

    HeaderEditor& header_;
    const Record& record_;
    const Scheme& scheme_;
    std::string_view code_;
    const Strings& given_;
};

}  // namespace

void meet_contract(HeaderEditor& header, const Record& record, const Scheme& scheme, std::string_view code,
                   const Strings& given) {
    ContractFiller(header, record, scheme, code, given).run();
}

}  // namespace luria
