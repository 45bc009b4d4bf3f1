// luria.toml's rules, each on the text that should and should not raise it.
#include <catch2/catch_test_macros.hpp>

#include "support/memory.h"
#include "support/sandbox.h"

namespace luria::test {
namespace {

struct Case {
    std::string_view files;
    Strings findings;
};

// ADR-001 is in force and ADR-002 is not.
FileChanges with_record(std::string_view text) {
    FileChanges files = files_of(text);
    files.emplace(
        "luria.toml",
        "issue_url = \"https://example.com/{n}\"\ncode.globs = [\"src/**\"]\nremotes.UP.repo = \"acme/up\"\n");
    files.emplace(decision_path(1), decision(1));
    files.emplace(decision_path(2), decision(2, {}, "Rejected"));
    return files;
}

// Each case must also hold as Windows editors save it.
void check(std::initializer_list<Case> cases) {
    for (const Case& each : cases) {
        CAPTURE(each.files);
        FileChanges files = with_record(each.files);
        CHECK(findings_on(files) == each.findings);
        for (auto& [path, text] : files) text = concat(byte_order_mark, replace_all(text.value_or(""), "\n", "\r\n"));
        CHECK(findings_on(files) == each.findings);
    }
}

TEST_CASE("bare references are codes in prose that could be links", "[rules]") {
    check({
        {"--- docs/a.md\nADR-001 and ADR 1, fixes #7, UP-ADR-3\n",
         {"bare-references docs/a.md:1 ADR-001", "bare-references docs/a.md:1 ADR-001",
          "bare-references docs/a.md:1 #7", "bare-references docs/a.md:1 UP-ADR-003"}},
        {"--- docs/a.md\n`ADR-001` <!-- ADR-001 --> <b title=\"ADR-001\">x</b> https://example.com/ADR-001 "
         "old/ADR-001.md\n"
         "XADR-001 adr-001 &#12; a#1\n\n    ADR-001\n\n~~~\nADR-001\n~~~\n",
         {}},
        {"--- docs/a.md\nSo.[^ADR-001]\n\n[^ADR-001]: See ADR-001 now.\n", {"bare-references docs/a.md:3 ADR-001"}},
        {"--- docs/a.md\n<!-- unexempt: inline-code -->\n`ADR-001`\n", {"bare-references docs/a.md:2 ADR-001"}},
        {"--- docs/a.md\n---\nsummary: see ADR-001\nother: ADR-001\n---\n", {"bare-references docs/a.md:2 ADR-001"}},
        {"--- docs/a.md\n---\nsummary: ADR-001 first would become a list\n---\n", {}},
        {"--- docs/a.md\n[[adr-1|the first]] [[nothing]] `[[ADR-001]]`\n",
         {"wikilinks docs/a.md:1 adr-1", "wikilinks docs/a.md:1 nothing"}},
        {"--- docs/a.md\n<!-- unlinted-file: vendored -->\nADR-001 ADR-002\n", {"unlinted-files docs/a.md:1"}},
    });
}

TEST_CASE("citations are excused by the first directive that covers them", "[rules]") {
    check({
        {"--- src/a.c\n// ADR-002, ADR-2 and ADR-050\n",
         {"retired-citations src/a.c:1 ADR-002", "unresolved-codes src/a.c:1 ADR-050"}},
        {"--- src/a.c\n// inactive-ok: ADR-2 - why\nADR-002\nADR-002\n", {"retired-citations src/a.c:3 ADR-002"}},
        {"--- src/a.c\n/* inactive-ok-block: ADR-002 */\n\nADR-002\nADR-002\n\nADR-002\n",
         {"retired-citations src/a.c:6 ADR-002"}},
        {"--- src/a.c\nADR-050\n# unresolved-ok-file: ADR-050\n", {}},
        {"--- src/a.py\nx = \"# inactive-ok: ADR-002\"\nADR-002\n", {"retired-citations src/a.py:2 ADR-002"}},
        {"--- src/a.c\n// inactive-ok: ADR-002, ADR-050\nADR-002\n",
         {"stale-directives src/a.c:1 inactive-ok", "retired-citations src/a.c:2 ADR-002"}},
        {"--- src/a.c\n// inactive-ok-file: ADR-002\n// inactive-ok: ADR-002\nADR-002\n",
         {"stale-directives src/a.c:2 inactive-ok"}},
        {"--- CHANGELOG.md\n`ADR-002`\n--- other/a.c\nADR-002\n", {}},
    });
}

TEST_CASE("links are followed from where their text is read", "[rules]") {
    check({
        {"--- docs/a.md\n[a](gone.md) [b](../luria.toml) [c](../record) [d](/x) [e](#x) [f]({x}.md) [g][r]\n\n[r]: "
         "lost.md\n",
         {"broken-targets docs/a.md:1 gone.md", "broken-targets docs/a.md:3 lost.md"}},
        {"--- record/changelog.d/a.md\n[a](luria.toml) [b](../../luria.toml)\n",
         {"broken-targets record/changelog.d/a.md:1 ../../luria.toml"}},
        {"--- docs/a.md\n<!-- target-ok: gone.md, idle.md -->\n[a](gone.md)\n",
         {"stale-directives docs/a.md:1 target-ok"}},
        {"--- docs/a.md\n[a](../x/b.md#café-1) [b](../x/b.md#id) [c](../x/b.md#café-2)\n--- x/b.md\n# Café\n## "
         "Café\n<p id=\"id\">\n",
         {"broken-anchors docs/a.md:1 ../x/b.md#café-2"}},
        {"--- docs/a.md\n[ADR-001](../record/decisions.d/ADR-003.md)\n--- record/decisions.d/ADR-003.md\n"
         "---\nstatus: active\ntitle: T\ntags: a\n---\n",
         {"mismatched-links docs/a.md:1 ADR-001"}},
        {"--- "
         "docs/a.md\n[UP-ADR-001](https://github.com/acme/up/blob/main/record/decisions.d/"
         "ADR-001.md)\n[UP-ADR-001](https://example.com)\n",
         {"hand-written-urls docs/a.md:2 UP-ADR-001"}},
        {"--- docs/README.md\n[a](a.md)\n--- docs/a.md\n--- docs/how/b.md\n--- docs/how/deep/c.md\n",
         {"docs-index docs/how/b.md"}},
    });
}

TEST_CASE("a bad document is a finding, and the rest are still judged", "[rules]") {
    const std::string path = decision_path(3);
    const auto found = [&](std::string_view text) {
        return findings_on(with_record(concat("--- ", path, "\n", text)));
    };
    const auto fault = [&](std::string_view rest) { return Strings{concat("frontmatter ", path, ":", rest)}; };
    CHECK(found("# No frontmatter\n") == fault("1 frontmatter"));
    CHECK(found("---\nstatus: Active\nstatus: Active\n---\n") == fault("3 frontmatter"));
    CHECK(found("---\nstatus: Maybe\ntitle: T\ntags: [a]\n---\n") == fault("2 status"));
    CHECK(found("---\nstatus: Active\ntitle: T\n---\n") == fault("1 tags"));
    CHECK(found("---\nstatus: Active\ntitle: T\ntags: [a]\n---\n# ADR-003: Other\n") == fault("6 heading"));
    CHECK(found("---\nstatus: Active\ntitle: T\ntags: [a]\nversion: two\n---\n") == fault("5 version"));
    CHECK(found("---\nstatus: ACTIVE -- note\ntitle: 1.10\ntags: no\n---\n# ADR-NNN — 1.10\n").empty());
    CHECK(found("---\nstatus: Active\ntitle: T\ntags: [a]\nversion: 2\nhistory:\n- version: 1\n---\n") ==
          Strings{concat("version-history ", path, ":5")});
}

TEST_CASE("a finding shows its line and remedy, and the repository's text stays text", "[rules]") {
    const Sandbox box;
    box.add_record();
    box.write(decision_path(2), decision(2, "Cache by age", "Superseded — by `ADR-003`"));
    box.write("src/cache.c", "\t// \x1b[2J as ADR-002 decided\n");
    const Outcome lint = box.run("luria-hook index --quiet && luria-hook lint");
    CHECK(lint.code == 0);
    CHECK(lint.out ==
          "src/cache.c:1:13: warning: ADR-002 \"Cache by age\" was superseded by ADR-003 [retired-citations]\n"
          "    1 |     // \\x1b[2J as ADR-002 decided\n"
          "      |                   ^~~~~~~\n"
          "  cite ADR-003, or keep it: luria-hook ack ADR-002 --reason \"…\" src/cache.c\n"
          "0 errors, 1 warning\n");
    CHECK(box.run("luria-hook lint --fail-on retired-citations").code == 1);
    CHECK(box.run("luria-hook lint --fail-on retired-citation").says("did you mean `retired-citations`"));
    CHECK(box.run("luria-hook lint --color always").says("\x1b[1;33mwarning:"));
}

TEST_CASE("a summary's links are rewritten as Python Luria does, so that its pages stay current", "[rules]") {
    const Sandbox box;
    box.write("luria.toml", "schemes.A.dir = \"a\"\nschemes.B = { dir = \"x/b\", output = \"docs/b\" }\n");
    const std::string_view fields =
        "---\nstatus: Active\ntitle: T\ntags: [t]\nsummary: see [n](./n.md#x), [g](../../docs/g.md)\n---\n";
    box.write("a/A-1.md", fields);
    box.write("x/b/B-1.md", fields);
    box.must("luria-hook index");
    CHECK(contains(box.read("a/README.md"), "see [n](./n.md#x), [g](../../docs/g.md)"));
    CHECK(contains(box.read("a/tags/t.md"), "see [n](../n.md#x), [g](../../../docs/g.md)"));
    CHECK(contains(box.read("docs/b/README.md"), "see [n](../../x/b/n.md#x), [g](../../docs/g.md)"));
}

TEST_CASE("a base takes out what it has too, wherever the lines have moved", "[rules]") {
    const Sandbox box;
    box.add_record();
    box.write("docs/a.md", "Old ADR-001.\n");
    box.commit();
    box.write("docs/a.md", "Moved.\n\nOld ADR-001.\n");
    CHECK(box.findings("--base HEAD").empty());
    box.write("docs/a.md", "New ADR-001.\n\nOld ADR-001.\n");
    CHECK(box.findings("--base HEAD") == Strings{"bare-references docs/a.md:1 ADR-001"});
    CHECK(box.run("luria-hook lint --base HEAD --format json").says("\"old\":1"));
    CHECK(box.run("luria-hook lint --base nowhere").code == 2);
}

}  // namespace
}  // namespace luria::test
