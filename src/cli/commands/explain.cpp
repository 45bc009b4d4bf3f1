#include "base/error.h"
#include "catalogue/catalogue.h"
#include "cli/session.h"

namespace luria {
namespace {

std::string records_of(const Rule& rule) {
    Views kinds;
    if ((rule.records & in_toml) != 0) kinds.emplace_back("luria.toml");
    if ((rule.records & in_yaml) != 0) kinds.emplace_back("luria.yaml");
    if ((rule.records & in_plain) != 0) kinds.emplace_back("plain ADR folders");
    return join(kinds, ", ");
}

// Markdown that also reads well on a terminal, so that docs/rules.md is this very text.
std::string explanation(const Rule& rule) {
    std::string text = fmt::format("## {}\n\n{} ({}; {})\n\n{}\n\n", rule.name, rule.summary, name_of(rule.severity),
                                   records_of(rule), rule.reason);
    if (!rule.example.empty()) text += "These files break it:\n\n";
    for (std::string_view rest = rule.example; !rest.empty();) append(text, "    ", take_line(rest), "\n");
    return concat(trim_right(text), "\n\n", rule.remedy, "\n");
}

std::string rules_page() {
    std::string page =
        "# Rules\n\n<!-- This page is the output of `luria-hook explain --all`. -->\n\n"
        "An error fails `lint` and blocks a commit. A warning does neither, unless `lint.fail_on` names it.\n\n"
        "| Rule | Severity | Raised when |\n|---|---|---|\n";
    std::string sections;
    for (const Rule* rule : all_rules()) {
        page += fmt::format("| [{0}](#{0}) | {1} | {2} |\n", rule->name, name_of(rule->severity), rule->summary);
        append(sections, "\n", explanation(*rule));
    }
    return page + sections;
}

std::string rule_list() {
    std::string list;
    for (const Rule* rule : all_rules())
        list += fmt::format("{:<27}{:<9}{}\n", rule->name, name_of(rule->severity), rule->summary);
    return list;
}

int explain(Session& /*session*/, const Arguments& arguments) {
    const std::string name = arguments.get("RULE");
    const Rule* rule = find_rule(lower(name));
    if (!rule && !name.empty()) fail("there is no rule `{}`{}", name, suggestion(name, rule_names()));
    if (rule) {
        Console::print(explanation(*rule));
    } else {
        Console::print(arguments.has("--all") ? rules_page() : rule_list());
    }
    return exit_clean;
}

}  // namespace

Command explain_command() {
    return {"explain",
            Topic::asking,
            "Say why a rule exists, and how to mend or excuse its findings",
            "luria-hook explain retired-citations",
            {{"RULE", "The rule; without one, all are listed"}, {"--all", "Explain every rule, as one Markdown page"}},
            explain};
}

}  // namespace luria
