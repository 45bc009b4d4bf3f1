#include <fmt/core.h>

#include "base/version.h"
#include "cli/session.h"

namespace luria {
namespace {

// The manual is put together once, as sections, and each format only spells them.
struct Section {
    int level = 1;
    std::string title;
    std::string text;
    std::string usage;
    std::string_view column;  // what the first of each pair in `rows` is
    std::vector<std::pair<std::string, std::string>> rows;
    std::string example;
};

std::string spelling(const Parameter& parameter) {
    const std::string value = parameter.choices.empty() ? std::string(parameter.value) : join(parameter.choices, "|");
    if (!parameter.is_option()) return value.empty() ? std::string(parameter.name) : value;
    return concat(parameter.name, value.empty() ? "" : " ", value);
}

Section with_parameters(Section section, const std::vector<Parameter>& parameters) {
    section.column = "Argument";
    for (const Parameter& parameter : parameters) section.rows.emplace_back(spelling(parameter), parameter.help);
    return section;
}

Section section_of(const Command& command) {
    std::string usage = concat("luria-hook ", command.name);
    for (const Parameter& parameter : command.parameters) {
        append(usage, " ", parameter.required ? spelling(parameter) : concat("[", spelling(parameter), "]"),
               parameter.repeats && !parameter.required ? "..." : "");
    }
    Section section{2, std::string(command.name), concat(command.summary, "."), usage};
    section.example = command.example;
    return with_parameters(std::move(section), command.parameters);
}

std::vector<Section> sections() {
    std::vector<Section> all;
    std::optional<Topic> topic;
    for (const Command& command : all_commands()) {
        if (topic != command.topic) all.push_back({1, std::string(title_of(command.topic))});
        topic = command.topic;
        all.push_back(section_of(command));
    }
    all.push_back(with_parameters({1, "Common options", "Every command takes these, and `--help` and `--version`."},
                                  common_parameters()));
    all.push_back({.title = "Exit status",
                   .column = "Code",
                   .rows = {{"0", "No errors (warnings are allowed), or a write was done"},
                            {"1", "The record has errors, or a write was refused to protect a file"},
                            {"2", "It could not judge: usage, configuration, no record, an unreadable repository"}}});
    all.push_back({.title = "Environment",
                   .column = "Variable",
                   .rows = {{"LURIA_ROOT", "The record's folder, as with `--root`"},
                            {"LURIA_JOBS", "The most threads to use (default 8). With 1, none is started"},
                            {"NO_COLOR", "If it is not empty, there is no colour unless `--color` asks for it"},
                            {"GITHUB_TOKEN, GITHUB_API_URL", "How `remotes` reaches GitHub's API"},
                            {"HTTPS_PROXY, HTTP_PROXY, NO_PROXY", "The proxies of `remotes`, in either case"},
                            {"SSL_CERT_FILE, SSL_CERT_DIR", "The certificates that `remotes` trusts"}}});
    return all;
}

std::string as_markdown(const std::vector<Section>& all) {
    const auto cell = [](std::string_view text) { return replace_all(text, "|", "\\|"); };
    std::string page = "# Commands\n\n<!-- This page is the output of `luria-hook manual --format markdown`. -->\n";
    for (const Section& section : all) {
        append(page, section.level == 1 ? "\n## " : "\n### ", section.title, "\n");
        if (!section.text.empty()) append(page, "\n", section.text, "\n");
        if (!section.usage.empty()) append(page, "\n```\n", section.usage, "\n```\n");
        if (!section.rows.empty()) append(page, "\n| ", section.column, " | Meaning |\n|---|---|\n");
        for (const auto& [name, meaning] : section.rows) append(page, "| `", cell(name), "` | ", cell(meaning), " |\n");
        if (!section.example.empty()) append(page, "\nExample: `", section.example, "`\n");
    }
    return page;
}

// One line of text, with `code` in bold.
std::string roff(std::string_view text) {
    std::string line = text.starts_with('.') ? "\\&" : "";
    bool bold = false;
    for (const char c : text) {
        if (c == '`') {
            bold = !bold;
            line += bold ? "\\fB" : "\\fR";
        } else if (c == '\\' || c == '\'') {
            line += c == '\\' ? "\\e" : "\\(aq";
        } else {
            line += c == '-' ? "\\-" : std::string(1, c);
        }
    }
    return line + "\n";
}

std::string as_man_page(const std::vector<Section>& all) {
    std::string page = fmt::format(R"(.\" -*- coding: UTF-8 -*-
.TH LURIA-HOOK 1 "" "luria-hook {}" "User Commands"
.nh
.ad l
.SH NAME
luria-hook \- check a record of numbered decisions, straight from git objects
.SH SYNOPSIS
\fBluria\-hook\fR \fICOMMAND\fR [\fIOPTIONS\fR]
)",
                                   version());
    for (const Section& section : all) {
        page += section.level == 1 ? ".SH " + roff(upper(section.title)) : ".SS " + roff(section.title);
        if (!section.text.empty()) page += roff(section.text);
        if (!section.usage.empty()) append(page, ".PP\n", roff(section.usage));
        for (const auto& [name, meaning] : section.rows)
            append(page, ".TP\n", roff(concat("`", name, "`")), roff(meaning));
        if (!section.example.empty()) append(page, ".PP\n", roff(concat("Example: `", section.example, "`")));
    }
    return page + ".SH SEE ALSO\n.BR git (1),\n.BR githooks (5)\n";
}

int manual(Session& /*session*/, const Arguments& arguments) {
    Console::print(arguments.get("--format") == "markdown" ? as_markdown(sections()) : as_man_page(sections()));
    return exit_clean;
}

}  // namespace

Command manual_command() {
    return {"manual",
            Topic::asking,
            "Print the manual page of all commands",
            "luria-hook manual | man -l -",
            {{"--format", "A man page (the default), or Markdown", "FORMAT", {"man", "markdown"}}},
            manual};
}

}  // namespace luria
