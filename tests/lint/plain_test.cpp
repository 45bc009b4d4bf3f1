#include <catch2/catch_test_macros.hpp>

#include "support/memory.h"
#include "support/sandbox.h"

namespace luria::test {
namespace {

Strings found(std::string_view text) {
    return findings_on(files_of(text));
}

bool is_retired(std::string_view record) {
    return found(concat("--- adr/0001-a.md\n", record, "--- a.c\nADR 1\n")) ==
           Strings{"retired-citations a.c:1 ADR-001"};
}

TEST_CASE("a status is found wherever people write it", "[plain]") {
    for (const char* record :
         {"---\nstatus: \"superseded by ADR-0007\"\n---\n", "# A\n\n* Status: deprecated\n",
          "# A\n**Status**: _Rejected_, in the end\n", "# A\n\n| Date | today |\n|---|---|\n| Status | Declined |\n",
          "| Status | Date |\n|---|---|\n| Reverted | today |\n",
          "| Status | Rejected |\n|---|---|\n| Date | today |\n",
          "A\n=\n\nStatus\n------\n\n<!-- why -->\n> Say which.\n\n- SUPERCEDED\n", "# A\n\n## Status: Rejected\n",
          "# A\n\n## Status\n\n~~Accepted~~ ❌ Deprecated\n", "\xEF\xBB\xBF## Status: Rejected\n",
          "---\nstatus: {rejected}\n---\n", "---\ntitle: a: b\nstatus: rejected\n---\n"}) {
        CAPTURE(record);
        CHECK(is_retired(record));
        for (const char* line_end : {"\r\n", "\r"}) CHECK(is_retired(replace_all(record, "\n", line_end) + "\n"));
    }
    for (const char* record : {"# A\n", "# A\n\n```\nStatus: rejected\n```\n", "<!--\nStatus: rejected\n-->\n",
                               "## Context\n\nStatus: rejected\n", "Status: Partly superseded\n",
                               "Status: {rejected | accepted}\n", "Status: Proposed\n",
                               "## Status\n\n- [ ] Rejected\n- [x] Accepted\n", "## Status\n\n## Rejected options\n"}) {
        CAPTURE(record);
        CHECK_FALSE(is_retired(record));
    }
}

TEST_CASE("a record in UTF-16 is read, and one that cannot be edited is named", "[plain]") {
    const Sandbox box;
    box.write("a.txt", "# 1. Caf\u00E9 \U0001F600\r\n\r\nStatus: rejected\r\n");
    box.must("mkdir adr && iconv -f utf-8 -t utf-16 a.txt >adr/1-a.md && tr -d '\\n' <a.txt >adr/2-b.md");
    box.must("(printf '\\376\\377' && iconv -f utf-8 -t utf-16be a.txt) >adr/3-c.md");
    const std::string row = "  rejected  Caf\u00E9 \U0001F600\n";
    CHECK(box.must("luria-hook list") == concat("ADR-001", row, "ADR-002", row, "ADR-003", row));
    CHECK(box.run("luria-hook supersede 1 2").says("adr/1-a.md: nothing was changed, because the file is UTF-16"));
    CHECK(box.run("luria-hook supersede 2 1").says("carriage return alone"));
    CHECK(box.run("luria-hook renumber 3").code == 1);
    box.must("luria-hook new '::B ##[x]' && luria-hook supersede 4 1");
    CHECK(box.read("adr/4-b-x.md") ==
          "# 4. ::B ##[x]\r\n\r\nStatus: superseded by [1. Caf\u00E9 \U0001F600](1-a.md)\r\n");
    CHECK(box.must("luria-hook renumber 4 2001 >&2 && luria-hook new '12 factors'") ==
          "adr/2002-decision-12-factors.md\n");
    CHECK(box.run("luria-hook new \"$(printf 'a\\033b')\"").says("control character"));
}

TEST_CASE("any text file may cite, except where history and other people's code are kept", "[plain]") {
    const std::string record = "--- doc/adr/0002-a.md\nStatus: rejected\n";
    CHECK(found(record + "--- history.go\nADR2 ADR #0002\n--- docs/a.md\n[ADR 2](../doc/adr/0002-a.md)\n") ==
          Strings{"retired-citations docs/a.md:1 ADR-002", "retired-citations history.go:1 ADR-002"});
    CHECK(found(record +
                "--- a.md\n[their `ADR 2`](https://example.com) SDK-ADR-2 ADR 2.0 ADR 99 [[ADR-2x]]\n"
                "--- a.go\n// [ADR 2](https://example.com)\n// inactive-ok: ADR-2\n// ADR 2\n"
                "--- CHANGELOG.md\nADR 2\n--- .changelog/a.md\nADR 2\n--- e2e-tests/a.c\nADR 2\n--- "
                "doc/adr/0003-b.md\nADR 2\n"
                "--- .gitattributes\n*.pb linguist-generated\n--- a.pb\nADR 2\n--- big.txt\nADR 2" +
                std::string(1U << 20U, ' '))
              .empty());
    // With the number in two folders, only a link says which is meant.
    CHECK(found(record + "--- web/adr/0002-b.md\n--- a.md\nADR 2\n\n[it](doc/adr/0002-a.md)\n") ==
          Strings{"retired-citations a.md:3 ADR-002"});
}

TEST_CASE("numbers clash only within a folder and series", "[plain]") {
    CHECK(found("--- docs/ADR-6-a.md\n--- docs/adr006-b.mdx\n").size() == 2);
    CHECK(found("--- adr/0006-a.md\n--- adr/0006-a.fr.md\n--- adr/web-0006-b.md\n--- adr/old/0006-c.md\n--- "
                "adr/0006-template.md\n"
                "--- adr/20260105-a.md\n--- adr/20260105-b.md\n--- adr/2026-01-a.md\n--- adr/2026-02-b.md\n")
              .empty());
    CHECK(found("--- adr/2001-a.md\n--- adr/2001-3-tier.md\n--- adr/2001-1-5-a.md\n--- adr/2001-001-a.md\n").size() ==
          2);
    CHECK(found("--- docs/ADR-2001.md\nStatus: rejected\n--- a.c\nADR 2001\n") ==
          Strings{"retired-citations a.c:1 ADR-2001"});
    CHECK(found("--- adr/0006-a.md\n# 7. A\n--- adr/0007-b.md\n# 12-factor apps\n--- adr/0008-c.md\n# 1. Why\n# 2. "
                "How\n") == Strings{"mismatched-links adr/0006-a.md:1 ADR-006"});
}

TEST_CASE("only links in and into a record folder are judged", "[plain]") {
    CHECK(found("--- adr/0001-a.md\n[a](gone.md) [b](0001-a) [c](0001-a.html) [d](../../../issues/3) [Ann](@ann)\n"
                "--- adr/template.md\n[a](0005-example.md)\n--- a.md\n[a](gone.md) [b](adr/gone.md) "
                "[c](adr/0001-a.md#x)\n") == Strings{"broken-targets a.md:1 adr/gone.md",
                                                     "broken-anchors a.md:1 adr/0001-a.md#x",
                                                     "broken-targets adr/0001-a.md:1 gone.md"});
}

TEST_CASE("an index that is kept by hand must list every record, and rightly", "[plain]") {
    const auto with_index = [](std::string_view index) {
        return found(concat(
            "--- adr/1-a.md\nStatus: accepted\n--- adr/2-b.md\nStatus: superseded\n--- adr/3-c.md\nStatus: draft\n"
            "--- adr/README.md\n",
            index));
    };
    CHECK(with_index("## Rejected\r\n| 2 | b\r\n| 3 | c\r\n| 1 | a\r\n\r\n#\r\n") ==
          Strings{"index-entries adr/README.md:4 ADR-001"});
    CHECK(with_index("## Rejected\r| 2 | b\r| 3 | c\r| 1 | a\r") == Strings{"index-entries adr/README.md:4 ADR-001"});
    CHECK(with_index("See [one](1-a.md).\n").empty());
    CHECK(with_index("- [1](1-a.md)\n- [2](./2-b.md)\n") == Strings{"index-entries adr/README.md ADR-003"});
    CHECK(with_index("## Accepted\n- [1](1-a.md)\n- [2](2-b.md)\n- [3](3-c.md)\n") ==
          Strings{"index-entries adr/README.md:3 ADR-002"});
    CHECK(
        with_index(
            "| No | Title | Status |\n|--|--|--|\n| 1 | A | Rejected |\n| ADR-2 | B | Superseded |\n| 003 | C | |\n") ==
        Strings{"index-entries adr/README.md:3 ADR-001"});
    CHECK(with_index(
              "| No | Title | Status |\n|--|--|--|\n| 1 | Deprecated APIs stay | Accepted |\n"
              "| [2](2-b.md) | Active Directory | Superseded by [1](1-a.md) |\n\n[3](https://example.com/adr/3-c.md)\n")
              .empty());
    CHECK(
        with_index(
            "## Accepted\n- [1](1-a.md)\n- [2](2-b.md) (superseded)\n## Rejected\n- [3](3-c.md)\n  - see [1](1-a.md)\n")
            .empty());
}

TEST_CASE("the index region is written and judged", "[plain]") {
    const Sandbox box;
    box.write("doc/adr/0001-a.md", "# 1. A | B\n\n## Status\n\nSuperceded by [2. C](0002-c.md)\n");
    box.write("doc/adr/0002-c.md", "Status: ACCEPTED (today)\n");
    box.write("doc/adr/README.md", "Mine.\n\n<!-- luria:index -->\n<!-- /luria:index -->\n");
    CHECK(box.findings() == Strings{"stale-views doc/adr/README.md"});
    box.must("luria-hook index");
    CHECK(box.read("doc/adr/README.md") ==
          "Mine.\n\n<!-- luria:index -->\n\n| Code | Title | Status |\n|---|---|---|\n"
          "| [ADR-001](0001-a.md) | A \\| B | Superceded by [ADR-002](0002-c.md) |\n"
          "| [ADR-002](0002-c.md) | c | Accepted |\n\n<!-- /luria:index -->\n");
    CHECK(box.findings().empty());
}

TEST_CASE(".luria-hook.yaml tunes a plain record", "[plain]") {
    const std::string files =
        "--- rfcs/1-a.md\nStatus: rejected\n[a](gone.md)\n--- a.c\nADR 1\n--- gen/a.c\nADR 1\n--- .luria-hook.yaml\n";
    CHECK_THROWS(found(files));
    const Verdict verdict = verdict_on(files_of(
        files +
        "folders: [rfcs]\nlint:\n  fail_on: [retired-citations]\n  mute: [broken-targets]\n  exclude: [\"gen/**\"]\n"));
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].path == "a.c");
    CHECK(verdict.findings[0].severity == Severity::error);
    CHECK_THROWS(found(files + "folders: [rfcs]\nlint: {mute: [wikilinks]}\n"));
}

}  // namespace
}  // namespace luria::test
