// Each case holds what passes a rule beside what breaks it, and lists every finding of the rules that it is about.
#include <catch2/catch_test_macros.hpp>

#include "relations/records.h"

namespace luria::test {
namespace {

struct Case {
    std::string_view about;
    std::string_view config;
    std::vector<Text> texts;
    Strings findings;
    Views unrelated = {"pending-documents", "retired-citations", "bare-references", "stale-views"};
};

void check(const std::vector<Case>& cases) {
    for (const Case& each : cases) {
        INFO(each.about);
        const Sandbox box;
        box.write("luria.yaml", config_with(each.config));
        write_texts(box, each.texts);
        Strings found = box.findings();
        std::erase_if(found, [&](const std::string& one) { return has(each.unrelated, one.substr(0, one.find(' '))); });
        CHECK(found == each.findings);
    }
}

TEST_CASE("the contract holds fields to their declarations", "[relations]") {
    check({
        {"shapes, terms, conditions and defaults",
         R"(
    fields:
      status: {vocabulary: states}
      area: {vocabulary: areas, default: disk}
      size: {required_when: {area: disk}})",
         {{"RFC-001", "size: 3"},
          {"RFC-002", "area: net"},
          {"RFC-003", "size: 0"},
          {"RFC-004", "area: [net]"},
          {"RFC-005", "area: sky"},
          {"RFC-006", "size: '0'"}},
         {"contract rfc/RFC-003.md:4 size", "contract rfc/RFC-004.md:4 area", "contract rfc/RFC-005.md:4 area"}},
        {"references take links, aliases, temporary codes and listed remotes",
         R"(
    alias: RFC-{nick}
    references:
      after: {scheme: [RFC, UP], required: false, many: true}
remotes: {UP: {repo: a/b}, DOWN: {repo: a/c}})",
         {{"RFC-001", "nick: first"},
          {"RFC-002", "after: [RFC-first, '[RFC-001](RFC-001.md)', RFC-tmpaaaaa, UP-ADR-009, ~, Null]"},
          {"RFC-003", "after: RFC-1"},
          {"RFC-004", "after: DOWN-ADR-009"},
          {"RFC-005", "after: LIT-001"},
          {"RFC-006", "after: soon"},
          {"RFC-tmpaaaaa"},
          {"LIT-001"}},
         {"contract rfc/RFC-003.md:4 after", "contract rfc/RFC-004.md:4 after", "contract rfc/RFC-005.md:4 after",
          "contract rfc/RFC-006.md:4 after"}},
        {"derived values feed conditions and each other, and may not be written",
         R"(
    references: {base: {scheme: RFC, required: false}}
    fields:
      status: {vocabulary: states}
      lead: {derive: '{inherited[0]}'}
      inherited: {derive: '{tags}', from: base, many: true}
      tags: {many: true}
      owner: {required_when: {lead: disk}})",
         {{"RFC-001", "tags: [disk, net]"},
          {"RFC-002", "base: RFC-001\nowner: me"},
          {"RFC-003", "base: RFC-001"},
          {"RFC-004", "lead: net"}},
         {"contract rfc/RFC-003.md:1 owner", "contract rfc/RFC-004.md:4 lead"}},
        {"a derived side is filled from the stored one",
         R"(
    references:
      supersedes: {scheme: RFC, required: false, many: true, converse: superseded_by}
      superseded_by: {scheme: RFC, required: false, many: true, converse: supersedes, derived: true,
                      required_when: {status: Superseded}})",
         {{"RFC-001", "status: Superseded"}, {"RFC-002", "supersedes: [RFC-001]"}, {"RFC-003", "status: Superseded"}},
         {"contract rfc/RFC-003.md:1 superseded_by"}},
        {"groups of fields and of values",
         R"(
    field_groups: {source: {fields: [doi, url], require: exactly-one}}
    fields:
      status: {vocabulary: states}
      tags: {many: true, groups: {layer: {tags: [disk, net], require: at-most-one}}})",
         {{"RFC-001", "doi: a\ntags: [disk]"}, {"RFC-002", "doi: a\nurl: b"}, {"RFC-003", "url: c\ntags: [disk, net]"}},
         {"contract rfc/RFC-002.md:4 source", "contract rfc/RFC-003.md:5 layer"}},
        {"unique values, but for successors, temporary documents and a document's own repeats",
         R"(
    field_groups: {source: {fields: [doi, url], require: at-most-one, unique: true}})",
         {{"RFC-001", "doi: [Ä, b, b]"},
          {"RFC-002", "doi: ' ä'"},
          {"RFC-003", "url: b\nsuperseded_by: RFC-004"},
          {"RFC-004", "url: b"},
          {"RFC-tmpaaaaa", "url: b"}},
         {"unique-values rfc/RFC-001.md:4 doi", "unique-values rfc/RFC-002.md:4 doi"}},
        {"aliases",
         "    alias: 'RFC-{who}-{when:.4}'",
         {{"RFC-001", "who: Ng\nwhen: 2019-01-01"},
          {"RFC-002", "who: Ng\nwhen: 2019-07-01"},
          {"RFC-003", "who: Ng\nwhen: 2020-01-01"},
          {"RFC-004"},
          {"RFC-005"}},
         {"unique-values rfc/RFC-001.md:1 alias", "unique-values rfc/RFC-002.md:1 alias"}},
        {"the template",
         R"(
    requires: [authors]
    references: {base: {scheme: RFC, required: false}}
    fields:
      status: {vocabulary: states}
      tags: {many: true}
      owner: {required: true}
      due: {required_when: {status: Proposed}}
      why: {required_when: {status: Rejected}})",
         {{"rfc/_template.md", "---\nstatus: Proposed\nauthors: [a]\ntags: x\nbase: []\nowner:\n---\n"}},
         {"template-drift rfc/_template.md:1 due", "template-drift rfc/_template.md:4 tags",
          "template-drift rfc/_template.md:5 base"}},
    });
}

TEST_CASE("relations are stored on the right sides, and explained", "[relations]") {
    check({
        {"a symmetric relation",
         "    references: {rivals: {scheme: RFC, required: false, many: true, converse: rivals}}",
         {{"RFC-001", "rivals: [RFC-002, RFC-003]"}, {"RFC-002", "rivals: RFC-001"}, {"RFC-003"}},
         {"one-sided-relations rfc/RFC-003.md:1 RFC-001"}},
        {"an undirected pair",
         R"(
    references:
      extends: {scheme: RFC, required: false, many: true, converse: extended_by}
      extended_by: {scheme: RFC, required: false, many: true, converse: extends})",
         {{"RFC-001", "extended_by: [RFC-002]"}, {"RFC-002", "extends: [RFC-001]"}, {"RFC-003", "extends: [RFC-001]"}},
         {"undirected-relations luria.yaml RFC.extends", "one-sided-relations rfc/RFC-001.md:4 RFC-003"}},
        {"a directed pair",
         R"(
    references:
      extends: {scheme: RFC, required: false, many: true, converse: extended_by}
      extended_by: {scheme: RFC, required: false, many: true, converse: extends, derived: true})",
         {{"RFC-001", "extended_by: [RFC-003]"},
          {"RFC-002", "extends: [RFC-001, RFC-004]"},
          {"RFC-003"},
          {"RFC-004", "extends: [RFC-002]"}},
         {"derived-relations rfc/RFC-001.md:4 RFC-003", "one-sided-relations rfc/RFC-004.md:4 RFC-002"}},
        {"statements",
         R"(
    references:
      uses: {scheme: RFC, required: false, many: true, converse: used_by}
      used_by: {scheme: RFC, required: false, many: true, converse: uses, derived: true}
      base: {scheme: RFC, required: false}
      heir: {scheme: RFC, required: false, forbidden_when: {status: Active}})",
         {{"LIT-001"},
          {"RFC-001", "# ref::nothing: here", "So <!-- ref::used_by: RFC-2 --> `<!-- ref::nothing: here -->`"},
          {"RFC-002", "uses: [RFC-001]\nbase: RFC-001",
           "<!-- ref::uses: RFC-001, RFC-003 -->\n<!-- ref::use: RFC-001 -->\n<!-- ref::uses: soon -->\n"
           "<!-- ref::uses: RFC-009 -->\n<!-- ref::uses: RFC-002 -->\n<!-- ref::uses: LIT-001 -->\n"
           "<!-- ref::base: RFC-003 -->\n<!-- ref::heir: RFC-003 -->"},
          {"RFC-003"}},
         {"unrecorded-relations rfc/RFC-002.md:9 RFC-003", "bad-annotations rfc/RFC-002.md:10 RFC-001",
          "bad-annotations rfc/RFC-002.md:11 soon", "bad-annotations rfc/RFC-002.md:12 RFC-009",
          "bad-annotations rfc/RFC-002.md:13 RFC-002", "bad-annotations rfc/RFC-002.md:14 LIT-001",
          "bad-annotations rfc/RFC-002.md:15 RFC-003", "bad-annotations rfc/RFC-002.md:16 RFC-003"}},
        {"explanations",
         "    references: {uses: {scheme: RFC, required: false, many: true, explain: cited}}",
         {{"RFC-001"},
          {"RFC-002", "uses: RFC-001", "It takes the lease from RFC-001 as it is."},
          {"RFC-003", "uses: RFC-001", "It takes [the lease](RFC-001.md) as it is."},
          {"RFC-004", "uses: RFC-001", "<!-- ref::uses: RFC-001 — only the lease -->"},
          {"RFC-005", "uses: RFC-001", "Not `RFC-001` <!-- nor RFC-001 --> <!-- ref::uses: RFC-001 -->"},
          {"RFC-006", "uses: RFC-001\nsummary: after [RFC-001](RFC-001.md)"}},
         {"unexplained-relations rfc/RFC-005.md:4 RFC-001", "unexplained-relations rfc/RFC-006.md:4 RFC-001"}},
    });
}

TEST_CASE("patterns, chains and reliance query the graph", "[relations]") {
    check({
        {"a reported pattern, and its excuse",
         R"y(
    references:
      rests_on: {scheme: RFC, required: false, many: true, converse: supports}
      supports: {scheme: RFC, required: false, many: true, converse: rests_on, derived: true}
patterns:
  shaky: {report: true, match: "(a:RFC {status: 'Active'})-[:rests_on]->(b:RFC {status: 'Proposed'})"}
  loaded: {report: true, match: "(b:RFC WHERE b.tags IN ['x'])-[:supports]->(:RFC)"}
  far: {report: true, match: "(a:RFC)-[:rests_on*2..]->(b:RFC)"})y",
         {{"RFC-001", "status: Proposed\ntags: [w, x]"},
          {"RFC-002", "rests_on: [RFC-001]"},
          {"RFC-003", "rests_on: [RFC-001]", "Why.\n\n<!-- pattern-ok: shaky, far — on purpose -->"},
          {"RFC-004", "rests_on: [RFC-002]", "<!-- pattern-ok: shaky — idle -->\n<!-- pattern-ok: shakey -->"},
          {"RFC-005", "rests_on: [RFC-001]", "<!-- pattern-ok: shaky until 2020-01-01 -->"}},
         {"loaded rfc/RFC-001.md:1 RFC-001", "shaky rfc/RFC-002.md:4 RFC-002",
          "stale-directives rfc/RFC-004.md:8 pattern-ok", "stale-directives rfc/RFC-004.md:9 pattern-ok",
          "shaky rfc/RFC-005.md:4 RFC-005", "expired-directives rfc/RFC-005.md:8 pattern-ok"}},
        {"WHERE NOT, from either end, and a node that is met twice",
         R"y(
    references:
      cites: {scheme: [RFC, LIT], required: false, many: true}
patterns:
  unread: {report: true, match: "(p:LIT) WHERE NOT (:RFC {status: 'Active'})-[:cites]->(p)"}
  mutual: {report: true, match: "(a:RFC)-[:cites]->(b:RFC)-[:cites]->(a) WHERE NOT (a {status: 'Rejected'})"})y",
         {{"LIT-001"},
          {"LIT-002"},
          {"RFC-001", "cites: [LIT-001, RFC-002, RFC-003]"},
          {"RFC-002", "status: Rejected\ncites: [LIT-002, RFC-001]"},
          {"RFC-003"}},
         {"unread lit/LIT-002.md:1 LIT-002", "mutual rfc/RFC-001.md:4 RFC-001"}},
        {"cycles, but not diamonds or what hangs below a cycle",
         R"(
    references: {after: {scheme: RFC, required: false, many: true}}
chains: {line: {scheme: RFC, relation: after, output: docs/line.md}})",
         {{"RFC-001", "after: RFC-002"},
          {"RFC-002", "after: RFC-003"},
          {"RFC-003", "after: RFC-001"},
          {"RFC-004", "after: [RFC-001, RFC-005, RFC-006]"},
          {"RFC-005"},
          {"RFC-006", "after: RFC-005"}},
         {"broken-chains rfc/RFC-003.md:4 RFC-001"}},
        {"invariants, once for a pair",
         R"(
    references:
      after: {scheme: RFC, required: false, many: true, invariant: tags}
      beside: {scheme: RFC, required: false, many: true}
chains: {line: {scheme: RFC, relation: after, sibling: beside, invariant: tags, output: docs/line.md}})",
         {{"RFC-001", "tags: [a]"},
          {"RFC-002", "tags: [a, b]\nafter: RFC-001"},
          {"RFC-003", "tags: [b]\nafter: RFC-002"},
          {"RFC-004", "tags: [c]"},
          {"RFC-005", "tags: [c]\nafter: RFC-004"},
          {"RFC-006"},
          {"RFC-007", "after: RFC-006\nbeside: [RFC-006, RFC-008]"},
          {"RFC-008"}},
         {"unbound-lines rfc/RFC-001.md:4 RFC-001", "unbound-lines rfc/RFC-006.md:1 RFC-006",
          "unbound-relations rfc/RFC-007.md:4 RFC-006", "unbound-relations rfc/RFC-007.md:5 RFC-008"}},
        {"reliance",
         R"(
    references: {needs: {scheme: RFC, required: false, many: true}}
reliance: needs
load_bearing: 2)",
         {{"RFC-001", "status: Proposed"},
          {"RFC-002", "status: Proposed\nneeds: RFC-001", "<!-- inactive-ok-file: RFC-001 — undecided -->"},
          {"RFC-003", "needs: [RFC-002, RFC-004]", "<!-- inactive-ok-file: RFC-004 — for good -->\nSee `RFC-004`."},
          {"RFC-004", "status: Rejected"},
          {"RFC-005", "needs: RFC-004", "<!-- inactive-ok-file: RFC-004 until 2999-01-01 — for now -->"},
          {"RFC-006", "", "<!-- inactive-ok-file: RFC-004 — history -->\nSee `RFC-004`."}},
         {"load-bearing rfc/RFC-001.md:3 RFC-001", "unbounded-acknowledgements rfc/RFC-003.md:8 RFC-004"}},
    });
}

TEST_CASE("the rules on the record as a whole", "[relations]") {
    check({
        {"sources",
         R"y(
remotes:
  ARXIV: {uid: '\d+\.\d+', url: 'https://arxiv.org/abs/{uid}', uris: {title: 'https://arxiv.org/{uid}'}, title_re: '(.*)'})y",
         {{"remotes.lock.json", R"({"titles": {"ARXIV/1.10": {"title": "TITLE!"}, "ARXIV/1.2": {"title": "Other"},
                                               "ARXIV/1.3": {"status": "absent"}}})"},
          {"RFC-001", "arxiv: 1.10"},
          {"RFC-002", "arxiv: '1.2'"},
          {"RFC-003", "arxiv: '1.3'"},
          {"RFC-004", "# source-ok: 1.4\narxiv: '1.4'"},
          {"RFC-005", "# source-ok: 1.2 — a nickname\narxiv: '1.2'"},
          {"RFC-006", "# source-ok: 1.10\narxiv: '1.10'"}},
         {"source-mismatch rfc/RFC-002.md:4 1.2", "source-mismatch rfc/RFC-003.md:4 1.3",
          "source-unchecked rfc/RFC-004.md:5 1.4", "stale-directives rfc/RFC-006.md:4 source-ok"}},
        {"temporary codes",
         "",
         {{"RFC-tmpaaaaa"},
          {"RFC-001", "", "`RFC-tmpaaaaa` `RFC-tmpbbbbb` `RFC-tmpccccc` <!-- unresolved-ok: RFC-tmpccccc -->"},
          {".github/workflows/a.yml", "# RFC-001\n# RFC-tmpaaaaa\n"}},
         {"workflow-temp-codes .github/workflows/a.yml:2 RFC-tmpaaaaa",
          "foreign-temp-codes rfc/RFC-001.md:7 RFC-tmpbbbbb"}},
        {"a site that the README lacks, and a scheme without words",
         "  NOTE: {dir: note}\nsite: {base_url: docs.example}",
         {{"README.md", "# Shop\n"}},
         {"unlinked-site README.md docs.example", "undescribed-schemes luria.yaml NOTE"}},
        {"a folder in another letter case",
         "  NOTE: {title: Notes, dir: Note}\n  NEW: {title: New, dir: new}",
         {{"NOTE-001"}},
         {"unknown-keys luria.yaml schemes.NOTE.dir"}},
        {"an idle mention-ok",
         "",
         {{"RFC-001", "", "<!-- mention-ok: RFC-tmpaaaaa -->\n\n<!-- mention-ok: RFC-tmpaaaaa -->\n`RFC-tmpaaaaa`"}},
         {"stale-directives rfc/RFC-001.md:7 mention-ok"}},
        {"a site that the README names",
         "site: {base_url: docs.example}",
         {{"README.md", "<https://docs.example>\n"}},
         {}},
    });
}

}  // namespace
}  // namespace luria::test
