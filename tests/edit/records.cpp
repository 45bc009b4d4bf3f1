#include "records.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <random>

namespace luria::test {
namespace {

constexpr std::string_view yaml_config = R"(
vocabularies:
  states: {Proposed: {}, Active: {}, Superseded: {}}
schemes:
  ADR:
    title: Decisions
    dir: record/decisions.d
    output: docs/decisions
    alias: "ADR-{status}-{number:03d}"
    fields: {status: {vocabulary: states}}
    references:
      superseded_by: {scheme: ADR, many: true, required: false, required_when: {status: Superseded}}
      builds_on: {scheme: ADR, many: true, required: false, converse: basis_of}
      basis_of: {scheme: ADR, many: true, required: false, converse: builds_on, derived: true}
      see: {scheme: ADR, many: true, required: false, converse: see}
code: {globs: ["src/*"]}
)";

class Generator {
public:
    Generator(const Sandbox& box, RecordKind kind, unsigned seed, int count, bool untidy)
        : box_(box), kind_(kind), random_(seed), count_(count), untidy_(untidy && kind != RecordKind::plain) {}

    void run() {
        if (kind_ == RecordKind::toml) box_.write("luria.toml", "[code]\nglobs = [\"src/*\"]\n");
        if (kind_ == RecordKind::yaml) box_.write("luria.yaml", yaml_config);
        for (int number = 1; number <= count_; ++number) write(path_of(number), document(number));
        write("docs/guide.md", "# Guide\n\n" + prose("../" + folder()));
        write("src/a.c", lines({"// as {} decided", "int x; /* {} */", "/*\n * see {}\n */", "puts(\"{}\");",
                                "#define A \\\n  1 /* {} */"}));
        write("src/b.py", "#!/usr/bin/env python3\n" +
                              lines({"# {}", "x = 1  # {}", "def f():\n    \"\"\"Why.\n\n    {}\n    \"\"\""}));
        if (kind_ == RecordKind::plain) write(folder() + "README.md", kept_index());
        if (untidy_) add_clutter();
        box_.must("chmod +x src/b.py && luria-hook index");
        box_.commit();
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }
    std::string_view one_of(const Views& choices) { return choices[below(static_cast<int>(choices.size()))]; }
    int other_than(int number) { return (number + below(count_ - 1)) % count_ + 1; }
    [[nodiscard]] std::string folder() const { return kind_ == RecordKind::plain ? "doc/adr/" : "record/decisions.d/"; }
    [[nodiscard]] std::string name_of(int number) const {
        return kind_ == RecordKind::plain ? fmt::format("{:04}-topic-{}.md", number, number % 2)
                                          : fmt::format("ADR-{:03}{}.md", number, number % 2 == 0 ? "-topic" : "");
    }
    [[nodiscard]] std::string path_of(int number) const { return folder() + name_of(number); }
    static std::string code_of(int number) { return fmt::format("ADR-{:03}", number); }

    void write(std::string_view path, const std::string& text) {
        const bool has_bom = below(5) == 0 && path.ends_with(".md");
        box_.write(path,
                   concat(has_bom ? byte_order_mark : "", below(3) == 0 ? replace_all(text, "\n", "\r\n") : text));
    }

    std::string spelling() {
        const int number = 1 + below(count_);
        return below(2) == 0 ? code_of(number) : fmt::format("ADR{}{}", one_of({"-", " "}), number);
    }

    std::string lines(const Views& forms) {
        std::string text;
        for (int count = 0; count < 6; ++count) append(text, replace_all(one_of(forms), "{}", spelling()), "\n");
        return text;
    }

    std::string prose(const std::string& way, int own = 0) {
        std::string text;
        for (int count = 0; count < 4; ++count) {
            const int number = other_than(own);
            std::string cited = fmt::format("[{}]({}{})", code_of(number), way, name_of(number));
            if (untidy_ && below(2) == 0)
                cited = replace_all(one_of({"{}", "[{}]", "[[{}]]", "[[{}|it]]", "!{}"}), "{}", code_of(number));
            if (below(5) == 0) cited = concat("`", code_of(number), "`");
            const std::string_view form =
                one_of({"See {}.", "Two lines,\nwith {}  \nand a break.", "- one\n- {}", "> {}",
                        "| a | b |\n|---|---|\n| {} | 2 |", "Text:\n\n```\nADR-002\n\nADR-001\n```"});
            append(text, replace_all(form, "{}", cited), "\n\n");
        }
        return text;
    }

    std::string document(int number) {
        const bool is_retired = number == 2 || (number > 3 && number < count_ && below(3) == 0);
        const std::string link = fmt::format("[{}]({})", code_of(count_), name_of(count_));
        if (kind_ == RecordKind::plain) {
            retired_.push_back(is_retired);
            const std::string status = is_retired ? "Superseded by " + link : "Accepted";
            const std::string_view form =
                one_of({"# {0}. Topic\n\n## Status\n\n{1}\n\n", "# ADR-{0:04}: Topic\n\n* Status: {1}\n\n",
                        "---\nstatus: \"{1}\"\n---\n# Topic\n\n"});
            return fmt::format(fmt::runtime(form), number, status) + "## Why\n\n" + prose("", number);
        }
        std::string fields = is_retired ? "status: Superseded — by " + link
                                        : concat("status: ", one_of({"Active", "'Active'", "Active  # why"}));
        if (kind_ == RecordKind::yaml) {
            if (is_retired && !(untidy_ && below(2) == 0))
                fields = concat("status: Superseded\nsuperseded_by: [", code_of(count_), "]");
            if (below(2) == 0) append(fields, "\nnumber: ", std::to_string(number));
            if (number > 1)
                append(fields, "\nbuilds_on:", one_of({" ", "\n- ", "\n  - "}), one_of({"ADR-001", "ADR-Active-001"}));
            if (untidy_ && below(2) == 0)
                append(fields, "\n", one_of({"see", "basis_of"}), ": [", code_of(count_), "]");
            if (number == count_) fields = "status: Active";
        }
        return fmt::format("---\n# a comment\n{}\ntitle: Topic\ntags: [core]\n---\n\n# {}: Topic\n\n{}", fields,
                           code_of(number), prose("", number));
    }

    std::string kept_index() {
        const bool is_table = below(2) == 0;
        std::string text = is_table ? "| No. | Title | Status |\n|---|---|---|\n" : "# Decisions\n\n";
        for (int number = 1; number <= count_; ++number) {
            text += fmt::format(fmt::runtime(is_table ? "| {} | [Topic]({}) | {} |\n" : "- [{}. Topic]({}) ({})\n"),
                                number, name_of(number), retired_[number - 1] ? "Superseded" : "Accepted");
        }
        return text;
    }

    void add_clutter() {
        write(folder() + "ADR-tmpaaaaa.md", replace_all(decision(999, "Soon"), "ADR-999", "ADR-tmpaaaaa"));
        write(folder() + "ADR-090.md", replace_all(decision(90), "tags:", "formerly:\n- ADR-tmpbbbbb\ntags:"));
        write("src/c.sh",
              "# ADR-tmpaaaaa, ADR-tmpbbbbb\n# inactive-ok: ADR-001 — idle\n\n# inactive-ok: ADR-003, ADR-002 — "
              "half\n# ADR-002\n");
        write("docs/notes.md", "ADR-tmpaaaaa and ADR-tmpbbbbb.\n\n<!-- target-ok: gone.md — idle -->\n\nEnd.\n");
        write("record/devlog.d/2026/02/11/101500.md", "---\ntitle: A day\n---\n\nOn ADR-003.\n");
        write("record/changelog.d/one.md", "- Did [ADR-001](record/decisions.d/ADR-001.md).\n");
        write("CHANGELOG.md", "# Changes\n\n<!-- luria-insert-here -->\n");
    }

    const Sandbox& box_;
    RecordKind kind_;
    std::mt19937 random_;
    int count_;
    bool untidy_;
    std::vector<bool> retired_;
};

}  // namespace

void add_random_record(const Sandbox& box, RecordKind kind, unsigned seed, int count, bool untidy) {
    Generator(box, kind, seed, count, untidy).run();
}

Tree tree_of(const Sandbox& box) {
    Tree tree;
    for (std::filesystem::recursive_directory_iterator entry(box.path()), end; entry != end; ++entry) {
        if (entry->path().filename() == ".git") entry.disable_recursion_pending();
        if (!entry->is_regular_file()) continue;
        const std::string path = entry->path().lexically_relative(box.path());
        tree[path] = fmt::format("{:o} {}", static_cast<unsigned>(entry->status().permissions()), box.read(path));
    }
    return tree;
}

Strings errors_in(const Sandbox& box) {
    const auto report = nlohmann::json::parse(box.run("luria-hook lint --format json").out);
    Strings errors;
    for (const auto& finding : report["findings"]) {
        if (finding["severity"] == "error")
            errors.push_back(
                concat(finding["rule"].dump(), " ", finding["path"].dump(), " ", finding["subject"].dump()));
    }
    std::ranges::sort(errors);
    return errors;
}

}  // namespace luria::test
