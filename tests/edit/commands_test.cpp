#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "base/date.h"
#include "base/files.h"
#include "edit/header.h"
#include "records.h"

using namespace luria;
using namespace luria::test;

namespace {

constexpr std::string_view relations_config = R"(
vocabularies: {states: {Draft: {}, Adopted: {}, Replaced: {}}, areas: {disk: {}, wire: {}}}
schemes:
  RFC:
    title: Requests
    dir: rfcs
    output: docs/rfcs
    active: Adopted
    successor: replaced_by
    retires_on: Replaced
    fields:
      status: {vocabulary: states}
      area: {vocabulary: areas, required_when: {status: Draft}}
      ticket: {unique: true, required_when: {status: Draft}}
    references:
      replaced_by: {scheme: RFC, required: false, many: true, required_when: {status: Replaced}}
      see: {scheme: RFC, required: false, many: true, converse: see}
      builds_on: {scheme: RFC, required: false, many: true, converse: basis_of}
      basis_of: {scheme: RFC, required: false, many: true, converse: builds_on, derived: true}
)";

void write_rfc(const Sandbox& box, std::string_view number, std::string_view fields, std::string_view body = {}) {
    box.write(concat("rfcs/RFC-00", number, ".md"), concat("---\ntitle: T\n", fields, "---\n# T\n\n", body));
}

}  // namespace

TEST_CASE("a frontmatter edit keeps every byte that it can", "[edit]") {
    const auto [before, action, after] = GENERATE(table<std::string, char, std::string>({
        {"k: a  # why\nz: 1\n", '=', "k: x  # why\nz: 1\n"},
        {"k: \"a\"\r\n", '=', "k: \"x\"\r\n"},
        {"k: >-\n  a\n  b\n\n# c\nz: 1\n", '=', "k: x\n\n# c\nz: 1\n"},
        {"k:\nz: é\n", '=', "k: x\nz: é\n"},
        {"z: é\n", '+', "z: é\nk:\n- x\n"},
        {"k:\n  - a  # why\nz: 1\n", '+', "k:\n  - a  # why\n  - x\nz: 1\n"},
        {"k: [a, ]\n", '+', "k: [a, x, ]\n"},
        {"k: []\n", '+', "k:\n- x\n"},
        {"k: 'a'\n", '+', "k:\n- 'a'\n- x\n"},
        {"k:\n- x\n# why\n- b\n", '-', "k:\n# why\n- b\n"},
        {"k: [a, x]\n", '-', "k: [a]\n"},
        {"k: x\nz: 1\n", '-', "z: 1\n"},
        {"k: &n a\nz: *n\n", '=', "refused"},
        {"k: [\n", '=', "refused"},
    }));
    const auto file = [](const std::string& yaml) { return concat("---", line_end_of(yaml), yaml, "---\nBody\n"); };
    Plan plan(with_changes(nullptr, {{"f.md", file(before)}}));
    const auto edit = [&, sign = action] {
        HeaderEditor header(plan, "f.md");
        if (sign == '=') header.set("k", "x");
        if (sign == '+') header.add("k", "x");
        if (sign == '-') header.remove_if("k", [](std::string_view value) { return value == "x"; });
    };
    if (after == "refused") {
        CHECK_THROWS(edit());
    } else {
        edit();
        CHECK(plan.text("f.md") == file(after));
    }
}

TEST_CASE("ack writes in the file's own syntax, and repair --prune takes it out again", "[edit]") {
    const auto [path, before, after] = GENERATE(table<std::string, std::string, std::string>({
        {"src/a.go", "\t// ADR-002\r\n", "\t// @\r\n\t// ADR-002\r\n"},
        {"src/a.c", "/*\n * ADR-002\n */\n", "/*\n * @\n * ADR-002\n */\n"},
        {"src/a.css", "a {} /* ADR-002 */\n", "/* @ */\na {} /* ADR-002 */\n"},
        {"src/a.sql", "-- ADR-002\n", "-- @\n-- ADR-002\n"},
        {"src/a.el", "; ADR-002\n", "; # @\n; ADR-002\n"},
        {"src/a.js", "x = `\nADR-002\n`\n", "x = `\nADR-002\n`\n\n// inactive-ok-file: ADR-002 — why\n"},
        {"src/a.py", "'''\nADR-002\n'''\n", "'''\nADR-002\n'''\n\n# inactive-ok-file: ADR-002 — why\n"},
        {"docs/a.md", "`ADR-002`\n", "<!-- @ -->\n`ADR-002`\n"},
        {"docs/a.md", "| a |\n|---|\n| `ADR-002` x |\n", "| a |\n|---|\n| `ADR-002` x <!-- @ --> |\n"},
        {"docs/a.md", "- a\n- `ADR-002`\n", "- a\n- `ADR-002` <!-- @ -->\n"},
        {"docs/a.md", "```\nADR-002\n```\n", "<!-- inactive-ok-block: ADR-002 — why -->\n```\nADR-002\n```\n"},
    }));
    const Sandbox box;
    box.add_record();
    box.write(path, before);
    box.must("rm src/cache.c; luria-hook supersede 2 3; luria-hook ack adr-2 --reason why");
    CHECK(box.read(path) == replace_all(after, "@", "inactive-ok: ADR-002 — why"));
    CHECK(box.findings().empty());
    box.write(decision_path(2), decision(2));
    box.must("luria-hook repair --prune");
    CHECK(box.read(path) == before);
}

TEST_CASE("ack puts no line in a string, where only data looks like a comment", "[edit]") {
    // Each is the text before and after a line that cites. In the first list that line is data.
    using Around = std::vector<std::array<std::string, 4>>;
    const Around strings{
        {"a.yml", "a: |- # b\n\n  x\n  ", "#", ""},      {"a.go", "s := `\\`\nt := `\n", "//", "`\n"},
        {"a.js", "// don't `\ns = `\\`\n", "//", "`\n"}, {"a.toml", "a = \"\"\"\n", "#", "\"\"\"\n"},
        {"a.cpp", "s = R\"x()\"\n", "//", ")x\";\n"},    {"a.rs", "fn f<'a>() { \"\n", "//", "\" }\n"},
        {"a.sh", "cat <<-'END'\nENDS\n", "#", "END\n"},  {"script", "#!/bin/sh\necho $# '\n", "#", "'\n"}};
    const Around comments{{"b.yml", "a: |\n  x\nb:\n  ", "#", ""},
                          {"b.js", "s = `\n`; t = '`' /* ` */\n", "//", ""},
                          {"b.c", "c = '\"'; d = 1 << X;\n", "//", ""},
                          {"b.rs", "fn f<'a>() { '\"'; r#\"\"\"#; }\n", "//", ""},
                          {"b.sh", "# don't\ncat <<END\n'\nEND\necho \\'\n", "#", ""}};
    const Sandbox box;
    box.add_record();
    for (const Around& files : {strings, comments}) {
        for (const auto& [name, before, mark, after] : files)
            box.write("src/" + name, concat(before, mark, " ADR-077\n", after));
    }
    box.must("luria-hook ack ADR-077 --reason why");
    for (const auto& [name, before, mark, after] : strings) {
        CHECK(box.read("src/" + name) ==
              concat(before, mark, " ADR-077\n", after, "\n", mark, " unresolved-ok-file: ADR-077 — why\n"));
    }
    for (const auto& [name, before, mark, after] : comments)
        CHECK(box.read("src/" + name).starts_with(concat(before, mark, " unresolved-ok: ")));
    box.write("src/a.php", "<?php f(); ?>\n<p>ADR-077</p>\n");
    CHECK(box.run("luria-hook ack ADR-077 --reason why").says("src/a.php: no comment can go"));
}

TEST_CASE("ack excuses stacked and unknown codes, and refuses a file that has no comments", "[edit]") {
    const Sandbox box;
    box.add_record();
    box.write("src/cache.c", "// ADR-002 and ADR-077\n");
    box.write("src/a.json", "{\"a\": \"ADR-077\"}\n");
    box.must("luria-hook supersede 2 3; luria-hook ack ADR-002 --reason '::one ##[a]'");
    const Tree before = tree_of(box);
    CHECK(box.run("luria-hook ack ADR-077 --reason two").code == 1);
    CHECK(tree_of(box) == before);
    box.must("cd docs; luria-hook ack ADR-077 --reason two src/cache.c");
    CHECK(box.findings() == Strings{"unresolved-codes src/a.json:1 ADR-077"});
    CHECK(box.run("luria-hook ack ARD-2 --reason x").says("did you mean `ADR-002`"));
}

TEST_CASE("no page is written beside a file whose name differs only in letter case", "[edit]") {
    const Sandbox box;
    box.add_record();
    box.must("git mv docs/decisions/README.md docs/decisions/readme.md; luria-hook index");
    CHECK(box.must("ls docs/decisions") == "README.md\ntags\n");
    box.must("rm docs/decisions/README.md; echo Mine. >docs/decisions/readme.md");
    CHECK(box.run("luria-hook index --force").says("the same file as docs/decisions/readme.md"));
    CHECK(box.must("ls docs/decisions") == "readme.md\ntags\n");
}

TEST_CASE("a plain folder's conventions are followed", "[edit]") {
    const auto [first, text, second, created, superseded] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"0001-a.md", "# 1. A\n\nDate: 2020-01-01\n\n## Status\n\nAccepted\n\n## Why\n\nSo.\n", "0002-use-b.md",
             "# 2. Use B\n\nDate: TODAY\n\n## Status\n\nProposed\n\n## Why\n",
             "\nSuperseded by [2. Use B](0002-use-b.md)\n"},
            {"adr_01_a.md", "---\nstatus: accepted\ndeciders: me\n---\n# A\n", "adr_02_use_b.md",
             "---\nstatus: proposed\n---\n\n# Use B\n", "status: superseded by ADR-02\n"},
            {"20200101-a.md", "# A\n\n- Status: accepted\n- Tags: x\n", "DAY-use-b.md",
             "# Use B\n\n- Status: proposed\n", "- Status: superseded by [DAY-use-b](DAY-use-b.md)\n"},
            {"ADR-7.md", "# ADR 7: A\n\n| | |\n|---|---|\n| Status | Accepted |\n", "ADR-8.md",
             "# ADR 8: Use B\n\n| | |\n|---|---|\n| Status | Proposed |\n",
             "| Status | Superseded by [ADR-8](ADR-8.md) |\n"},
            {"0001-a.md", "# A\n\nSo.\n", "0002-use-b.md", "# Use B\n",
             "# A\n\n## Status\n\nSuperseded by [ADR-0002](0002-use-b.md)\n\nSo.\n"},
        }));
    const auto dated = [](std::string_view form) {
        return replace_all(replace_all(form, "TODAY", now().date()), "DAY", replace_all(now().date(), "-", ""));
    };
    const Sandbox box;
    box.write("adr/" + first, text);
    CHECK(box.must("luria-hook new 'Use B'") == concat("adr/", dated(second), "\n"));
    CHECK(box.read("adr/" + dated(second)) == dated(created));
    box.must(concat("luria-hook supersede adr/", first, " adr/", dated(second)));
    INFO(box.read("adr/" + first));
    CHECK(contains(box.read("adr/" + first), dated(superseded)));
    CHECK(box.run("luria-hook index").says("no generated page"));
    CHECK(box.run("luria-hook link").says("needs no link"));
    CHECK(box.run("luria-hook lint --root ard").says("no record in ard"));
    CHECK(contains(box.must("luria-hook init >&2; luria-hook graph"), "superseded by"));
    CHECK(box.findings().empty());
}

TEST_CASE("relations are completed, withdrawn and moved, and new meets the contract", "[edit]") {
    const Sandbox box;
    box.write("luria.yaml", relations_config);
    write_rfc(box, "1", "status: Adopted\nsee: [RFC-002]\nbasis_of: [RFC-002]\n");
    write_rfc(box, "2", "status: Adopted\n", "As [[builds_on::RFC-4]] says.\n");
    write_rfc(box, "3", "status: Replaced — by RFC-004, as it was slow\n");
    write_rfc(box, "4", "status: Adopted\n");
    box.must("luria-hook repair");
    CHECK(box.read("rfcs/RFC-001.md") == "---\ntitle: T\nstatus: Adopted\nsee: [RFC-002]\n---\n# T\n\n");
    CHECK(box.read("rfcs/RFC-002.md") ==
          "---\ntitle: T\nstatus: Adopted\nbuilds_on:\n- RFC-001\n- RFC-004\nsee:\n- RFC-001\n---\n# T\n\n"
          "As [RFC-4](RFC-004.md) <!-- ref::builds_on: RFC-004 --> says.\n");
    CHECK(contains(box.read("rfcs/RFC-003.md"),
                   "status: Replaced\nreplaced_by:\n- RFC-004\nstatus_note: by [RFC-004](RFC-004.md), as"));
    box.commit();
    write_rfc(box, "1", "status: Adopted\n");
    box.must("luria-hook link --fix");
    CHECK_FALSE(contains(box.read("rfcs/RFC-002.md"), "see:"));
    box.must("luria-hook new One; luria-hook new rfc Two --set area=wire; luria-hook supersede RFC-1 RFC-4");
    CHECK(contains(box.read("rfcs/RFC-006.md"), "area: wire"));
    CHECK(errors_in(box).empty());
    CHECK(box.run("luria-hook supersede RFC-4 RFC-1").says("circle"));
}

TEST_CASE("concretize and collect go by the order of arrival", "[edit]") {
    const Sandbox box;
    box.add_record();
    box.write("luria.toml", "[fragments.\"changes.d\"]\nfile = \"CHANGELOG.md\"\nstyle = \"changelog\"\n");
    box.write("CHANGELOG.md", "`<!-- luria-insert-here -->`\r\n\r\n<!-- luria-insert-here -->\r\n\r\n## Old\r\n");
    box.write("changes.d/_template.md", "- what\n");
    box.write("changes.d/README.md", "One file for each change.\n");
    box.write("changes.d/stub.md", "<!-- nothing -->\n");
    for (const std::string_view name : {"zzzzz", "aaaaa"}) {
        box.write(concat("record/decisions.d/ADR-tmp", name, ".md"),
                  replace_all(decision(999, "T"), "ADR-999", concat("ADR-tmp", name)));
        box.write(concat("changes.d/", name, ".md"), concat("- ", name, "\n"));
        box.commit();
    }
    box.write("notes.txt", "ADR-tmpaaaaa #adr-tmpzzzzz ADR-tmpaaaaaa\n");
    CHECK(box.run("luria-hook concretize --check").code == 1);
    box.must("luria-hook concretize; luria-hook concretize --check; luria-hook collect");
    CHECK(box.read("notes.txt") == "ADR-005 #adr-4 ADR-tmpaaaaaa\n");
    CHECK(contains(box.read(decision_path(4)), "formerly:\n- ADR-tmpzzzzz\n---\n\n# ADR-004: T"));
    CHECK(box.read("CHANGELOG.md")
              .ends_with(
                  concat("here -->\r\n\r\n## ", now().date(), "\r\n\r\n- aaaaa\r\n\r\n- zzzzz\r\n\r\n## Old\r\n")));
    CHECK(box.must("LC_ALL=C ls changes.d") == "README.md\n_template.md\n");
    box.must("luria-hook new devlog 'A day'; luria-hook new devlog 'A day'; luria-hook new changes");
    CHECK(box.findings().empty());
}

TEST_CASE("a checkout with CRLF keeps it, and index --staged spares unstaged edits", "[edit]") {
    const Sandbox box;
    box.add_record();
    box.must(
        "git config core.autocrlf true; rm -r record docs; git checkout -q .; find . -name '*.md' -exec touch -t "
        "202001010000 {} +; git add -u");
    box.must("luria-hook renumber ADR-2 9");
    CHECK(box.read(decision_path(9)) == replace_all(decision(9, "Decision 2"), "\n", "\r\n"));
    box.must(
        "git checkout -q docs; git add record src; echo mine >>docs/decisions/tags/core.md; luria-hook index --staged");
    CHECK(box.findings("--staged").empty());
    CHECK(contains(box.read(index_page), "ADR-009"));
    CHECK(line_end_of(box.read(index_page)) == "\r\n");
    CHECK(box.read("docs/decisions/tags/core.md").ends_with("mine\n"));
}

TEST_CASE("queries", "[edit]") {
    const Sandbox box;
    box.add_record();
    box.write(decision_path(1),
              replace_all(decision(1, "Say \"<b>\" & \\"), "tags:", "influenced_by: [ADR-003]\ntags:"));
    box.must("luria-hook supersede ADR-2 ADR-3");
    CHECK(box.must("luria-hook list --status superseded --tag Core") == "ADR-002  Superseded  Decision 2\n");
    CHECK(nlohmann::json::parse(box.must("luria-hook list --format json"))["documents"][1]["superseded_by"][0] ==
          "ADR-003");
    CHECK(box.run("luria-hook list --status actve").says("did you mean `Active`"));
    CHECK(box.must("luria-hook refs 2") == "src/cache.c:1\n");
    CHECK(box.must("cd src; luria-hook refs cache.c") == "src/cache.c:1: ADR-002 (Superseded by ADR-003) Decision 2\n");
    const std::string mermaid = box.must("luria-hook graph ADR-3");
    CHECK(contains(mermaid, "ADR_002 -->|\"superseded by\"| ADR_003"));
    CHECK(contains(mermaid, "ADR_003 -.->|\"influenced\"| ADR_001"));
    CHECK(contains(mermaid, "Say #34;#60;b#62;#34; #38; #92;\"]"));
    CHECK(contains(box.must("luria-hook graph --format dot"), R"(Say \"<b>\" &amp; \\"])"));
    box.must("luria-hook reports --out ../out");
    CHECK(contains(box.read("../out/reference-status.md"), "src/cache.c:1"));
}

TEST_CASE("the page of commands is current", "[edit]") {
    CHECK(Sandbox().must("luria-hook manual --format markdown") == read_file(source_folder() + "/docs/commands.md"));
}

// In a `console` block, a line with `$ ` is a command, and the others are lines that it must print.
TEST_CASE("the tutorial does what it says", "[edit]") {
    const Sandbox box;
    const std::string page = read_file(source_folder() + "/docs/tutorial.md").value_or("");
    size_t commands = 0;
    std::string printed;
    bool in_block = false;
    for (std::string_view rest = page; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (line.starts_with("```")) {
            in_block = line == "```console";
        } else if (in_block && line.starts_with("$ ")) {
            const Outcome outcome = box.run(concat("exec 2>&1; ", line.substr(2)));
            INFO(line << "\n" << outcome.out);
            REQUIRE((outcome.code != 0) == line.ends_with("# is blocked"));
            printed = outcome.out;
            ++commands;
        } else if (in_block) {
            INFO(line << "\n" << printed);
            CHECK(contains(printed, line));
        }
    }
    CHECK(commands > 10);
    CHECK(box.findings("--rev HEAD").empty());
}
