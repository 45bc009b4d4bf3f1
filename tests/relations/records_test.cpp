// Whole luria.yaml records: their views, their limits, and their likeness to luria.toml.
#include "relations/records.h"

#include <catch2/catch_test_macros.hpp>

#include <map>
#include <random>
#include <set>

#include "rules/titles.h"
#include "support/memory.h"

namespace luria::test {
namespace {

// A generated page from `start` on.
std::string page_from(const Sandbox& box, std::string_view path, std::string_view start) {
    const std::string page = box.read(path);
    return page.substr(std::min(page.find(start), page.size()));
}

TEST_CASE("a chain's page nests each step under its deepest parent", "[relations]") {
    const Sandbox box;
    box.write("luria.yaml", config_with(R"y(
    references:
      builds_on: {scheme: RFC, required: false, many: true}
      corrects: {scheme: RFC, required: false, many: true, label: Puts right}
      rivals: {scheme: RFC, required: false, many: true, converse: rivals}
      reads: {scheme: LIT, required: false, many: true}
patterns:
  shares_paper: "(a:RFC {status: 'Proposed'})-[:reads]->(p:LIT)<-[:reads]-(b:RFC {status: 'Active'})"
chains:
  lines: {scheme: RFC, relation: [builds_on, corrects, shares_paper], sibling: rivals, invariant: tags,
          facet_by: [status, tags], output: docs/lines.md})y"));
    write_texts(box,
                {{"LIT-001"},
                 {"RFC-001", "tags: [b, a]\nrivals: RFC-002"},
                 {"RFC-002", "tags: [a, b]\nrivals: RFC-001"},
                 {"RFC-003"},
                 {"RFC-200", "rivals: RFC-205"},
                 {"RFC-1000"},
                 {"RFC-201", "builds_on: [RFC-200, RFC-1000]\nreads: LIT-001"},
                 {"RFC-202", "status: Proposed\nbuilds_on: [RFC-200, RFC-1000]\ncorrects: RFC-200\nreads: LIT-001"},
                 {"RFC-203", "builds_on: [RFC-204, RFC-200]"},
                 {"RFC-204", "builds_on: RFC-203"},
                 {"RFC-205", "rivals: RFC-200"}});
    box.must("luria-hook index");
    CHECK(page_from(box, "docs/lines.md", "## a") == R"(## a

### From Title

- alongside: [RFC-001](../rfc/RFC-001.md) — Title *(Active, b, a)*
- alongside: [RFC-002](../rfc/RFC-002.md) — Title *(Active, a, b)*

## b

### From Title

- alongside: [RFC-001](../rfc/RFC-001.md) — Title *(Active, b, a)*
- alongside: [RFC-002](../rfc/RFC-002.md) — Title *(Active, a, b)*

## Sharing no `tags`

### From Title

- [RFC-1000](../rfc/RFC-1000.md) — Title *(Active)*
  - [RFC-201](../rfc/RFC-201.md) — Title *(Active)* — also builds on RFC-200
    - [RFC-202](../rfc/RFC-202.md) — Title *(Proposed)* — through [LIT-001](../lit/LIT-001.md) — also builds on RFC-1000, RFC-200; also puts right RFC-200
- [RFC-200](../rfc/RFC-200.md) — Title *(Active)*
- [RFC-203](../rfc/RFC-203.md) — Title *(Active)* — also builds on RFC-200, RFC-204
- [RFC-204](../rfc/RFC-204.md) — Title *(Active)* — also builds on RFC-203
- alongside: [RFC-205](../rfc/RFC-205.md) — Title *(Active)*
)");
    CHECK_FALSE(box.run("luria-hook lint").says("stale-views"));
    write_texts(box, {{"RFC-003", "builds_on: RFC-200"}});
    CHECK(has(box.findings(), "stale-views docs/lines.md"));
}

TEST_CASE("value pages list every term, and the pending report ranks by dependents", "[relations]") {
    const Sandbox box;
    box.write("luria.yaml", config_with(R"(
    axis: area
    fields: {status: {vocabulary: states}, area: {vocabulary: areas, default: disk}}
    references: {needs: {scheme: RFC, required: false}}
reliance: needs)"));
    write_texts(box, {{"RFC-001", "status: Proposed\ndate: 2020-01-01"},
                      {"RFC-002", "status: Proposed\ndate: 2021-01-01"},
                      {"RFC-003", "needs: RFC-002"},
                      {"RFC-004", "needs: RFC-003"}});
    box.must("luria-hook index");
    CHECK(page_from(box, "docs/reports/pending-decisions.md", "| Open") ==
          "| Open since | Status | Code | Relied on | Cited | Unack. | Title |\n|---|---|---|--:|--:|--:|---|\n"
          "| 2021-01-01 | Proposed | [RFC-002](../../rfc/RFC-002.md) | 2 | 1 | 1 | Title |\n"
          "| 2020-01-01 | Proposed | [RFC-001](../../rfc/RFC-001.md) | 0 | 0 | 0 | Title |\n");
    CHECK(contains(box.read("docs/rfc/README.md"),
                   "**[net](area/net.md)** (0).\n\n**By status:** [Active](status/Active.md) (2) · "));
    CHECK(contains(box.read("docs/rfc/area/disk.md"), "4 of 4 RFC documents — the default when `area:` is absent."));
    CHECK(box.exists("docs/rfc/status/Rejected.md"));
}

TEST_CASE("dependents are counted as a plain search counts them, through cycles too", "[relations]") {
    constexpr size_t size = 1200;
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    FileChanges files;
    files["luria.yaml"] = config_with(
        "    references: {needs: {scheme: RFC, many: true, required: false}}\nreliance: needs\nload_bearing: 1");
    const auto code = [](size_t at) { return fmt::format("RFC-{:03}", at + 1); };
    std::vector<std::vector<size_t>> dependents(size);
    for (size_t at = 0; at < size; ++at) {
        const size_t near = (at + size + 2 - random() % 20) % size;
        const size_t far = random() % (at + 1);
        for (const size_t premise : {near, far}) dependents[premise].push_back(at);
        files[concat("rfc/", code(at), ".md")] = fmt::format(
            "---\nstatus: {}\nneeds: [{}, {}]\n---\n", at % 7 == 0 ? "Proposed" : "Active", code(near), code(far));
    }
    std::map<std::string, size_t> expected;
    for (size_t premise = 0; premise < size; premise += 7) {
        std::set<size_t> met{premise};
        for (std::vector<size_t> waiting{premise}; !waiting.empty();) {
            const size_t at = waiting.back();
            waiting.pop_back();
            std::ranges::copy_if(dependents[at], std::back_inserter(waiting),
                                 [&](size_t next) { return met.insert(next).second; });
        }
        if (met.size() > 1) expected[code(premise)] = met.size() - 1;
    }
    std::map<std::string, size_t> counted;
    for (const Finding& finding : verdict_on(std::move(files)).findings) {
        if (finding.rule == "load-bearing")
            counted[finding.subject] = std::stoul(finding.message.substr(finding.message.find("and ") + 4));
    }
    CHECK(expected.size() > 100);
    CHECK(counted == expected);
}

TEST_CASE("what is not evaluated is named, and its pages are left alone", "[relations]") {
    const Sandbox box;
    box.write("luria.yaml", config_with(R"y(
    references: {after: {scheme: RFC, required: false}}
patterns: {far: {match: "(a:RFC)-[:after*]->(b:RFC)", report: true, output: docs/reports/far.md}}
views: {map: {template: map.j2, output: docs/map.md}}
lint: {fail_on: [far, view-drift]})y"));
    write_texts(box, {{"RFC-001", "", "<!-- pattern-ok: far -->"},
                      {"docs/map.md", "RFC-009\n"},
                      {"docs/reports/far.md", "RFC-001\n"}});
    box.must("luria-hook index");
    CHECK(box.findings().empty());
    const std::string json = box.must("luria-hook lint --format json");
    CHECK((contains(json, "patterns.far: a hop of variable length") && contains(json, "views.map")));
    CHECK(box.read("docs/reports/far.md") == "RFC-001\n");
}

TEST_CASE("links into pages that Python Luria writes are judged as those would render", "[relations]") {
    const Sandbox box;
    box.write("luria.yaml", config_with(R"(
    references: {after: {scheme: RFC, required: false}}
chains: {line: {scheme: RFC, relation: after, output: docs/line.md}})"));
    write_texts(box,
                {{"RFC-001"},
                 {"RFC-002", "after: RFC-001"},
                 {"docs/line.md", "<!-- GENERATED by `luria index` -->\n# Old\n"},
                 {"docs/rfc/README.md", "From a stub, without a stamp.\n"},
                 {"docs/a.md",
                  "[a](line.md#from-title)\n[b](line.md#old)\n[c](rfc/status/Active.md)\n[d](rfc/status/No.md)\n"}});
    CHECK(box.findings() ==
          Strings{"broken-anchors docs/a.md:2 line.md#old", "broken-targets docs/a.md:4 rfc/status/No.md"});
}

TEST_CASE("a pattern that explodes is refused", "[relations]") {
    const Sandbox box;
    box.write("luria.yaml", config_with(R"y(
    references: {x: {scheme: RFC, required: false, many: true}}
patterns:
  all: {report: true, match: "(a:RFC)-[:x]->(b:RFC)-[:x]->(c:RFC)-[:x]->(d:RFC)-[:x]->(e:RFC)-[:x]->(f:RFC)-[:x]->(g:RFC)"})y"));
    Strings codes;
    for (int number = 1; number <= 9; ++number) codes.push_back(fmt::format("RFC-00{}", number));
    const std::string field = concat("x: [", join(codes, ", "), "]");
    for (const std::string& code : codes) write_texts(box, {{code, field}});
    const Outcome outcome = box.run("luria-hook lint");
    CHECK(outcome.code == 2);
    CHECK(outcome.says("luria.yaml:14: patterns.all: more than"));
}

TEST_CASE("one record gives the same findings in luria.toml and in luria.yaml", "[relations]") {
    const Sandbox box;
    write_texts(box, {{"RFC-001", "tags: [a]", "After RFC-002, [RFC-009](RFC-009.md), [[RFC-003]] and #7."},
                      {"RFC-002", "status: Rejected\ntags: [a]\nversion: 2"},
                      {"RFC-003", "status: Proposed\ntags: [a]\nformerly: [RFC-tmpaaaaa]", "[RFC-001](RFC-002.md)"},
                      {"rfc/RFC-004.md", "---\nstatus: Active\ntitle: One\ntags: [a]\n---\n# RFC-004: Two\n"},
                      {"rfc/RFC-004-again.md", "No frontmatter.\n"},
                      {"log/entry.md", "---\ntitle: Misfiled\ncreated: 2026-01-02T03:04:05\n---\n"},
                      {"docs/README.md", "[UP-ADR-001](https://example.com) <!-- inactive-ok: RFC-001 -->\n"},
                      {"docs/unlisted.md", "<!-- unlinted-file: -->\n"},
                      {"docs/rfc/stray.md", "Stray.\n"},
                      {"a.c", "// RFC-002 RFC-tmpaaaaa\n"}});
    box.write("luria.toml", R"(issue_url = "https://example.com/{n}"
code.globs = ["*.c"]
hook.views = "ignore"
schemes.RFC = {dir = "rfc", output = "docs/rfc"}
journals.log = {dir = "log", output = "docs/log"}
remotes.UP.repo = "a/b"
)");
    const Strings from_toml = box.findings();
    box.must("rm luria.toml");
    box.write("luria.yaml", config_with(R"(issue_url: https://example.com/{n}
code: {globs: ["*.c"]}
hook: {views: ignore}
journals: {log: {dir: log, output: docs/log}}
remotes: {UP: {repo: a/b}})"));
    CHECK(box.findings() == from_toml);
    for (const std::string_view rule :
         {"bare-references", "retired-citations", "unresolved-codes", "broken-targets", "wikilinks", "version-history",
          "pending-documents", "mismatched-links", "frontmatter", "duplicate-numbers", "journal-entries", "docs-index",
          "hand-written-urls", "stale-directives", "unlinted-files", "orphan-views", "legacy-spellings"}) {
        INFO(rule);
        CHECK(std::ranges::any_of(from_toml, [&](const std::string& finding) { return finding.starts_with(rule); }));
    }
}

TEST_CASE("a large config's tree is kept, and changes no verdict", "[relations]") {
    const Sandbox box;
    const std::string filler = "# " + std::string(4000, 'x');
    box.write("luria.yaml", config_with("    requires: [owner]\nhook: {views: ignore}\nstale_dais: 3\n" + filler));
    write_texts(box, {{"RFC-001"}});
    const Strings expected = {"unknown-keys luria.yaml:13 stale_dais", "contract rfc/RFC-001.md:1 owner"};
    CHECK(box.findings() == expected);
    CHECK(box.findings() == expected);
    box.must(
        "kept=$(grep -rl stale_dais .git/luria-hook) && sed 's/owner/ownex/' $kept >../damaged && cp ../damaged $kept");
    CHECK(box.findings() == expected);
    box.write("luria.yaml", config_with("hook: {views: ignore}\n" + filler));
    CHECK(box.findings().empty());
}

TEST_CASE("titles are the same whatever their typography", "[relations]") {
    const std::vector<std::pair<std::string_view, std::string_view>> same = {
        {"Self-attention Does Not Need O(n²) Memory", "Self-Attention does not need $O(n^2)$\n memory"},
        {"Pretraining µP: β-VAE", R"(Pre-training $\mu$P: beta-VAE)"},
        {"Schrödinger, Łukasz and Čech", R"(Schr\"odinger, {\L}ukasz and \v{C}ech)"},
        {"O(log n) in ℓ∞", R"($\mathcal{O}(\log n)$ in $\ell_\infty$)"},
        {"L-infty", R"($L_\infty$)"},
        {"Q & A in vivo", "Q &amp; A <i>in vivo</i>"}};
    for (const auto& [one, other] : same) {
        INFO(one);
        CHECK(is_same_title(one, other));
    }
    CHECK_FALSE(is_same_title("GPT-3", "GPT-4"));
    CHECK_FALSE(is_same_title("Adam", "Adam: A Method"));
    CHECK_FALSE(is_same_title("α-VAE", "β-VAE"));
    CHECK_FALSE(is_same_title("注意", "記憶"));
}

}  // namespace
}  // namespace luria::test
