#include <array>

#include "catalogue/catalogue.h"

namespace luria {
namespace {

constexpr auto relation_table = std::to_array<Rule>({
    {"contract", Severity::error, in_yaml, "A field breaks what its scheme declares of it.",
     "Views, patterns and other documents count on each field being there, in its shape, and naming something that "
     "exists.",
     "Edit the field. The message names the key of luria.yaml that demands it.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n      owner: {required: true}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"},
    {"unique-values", Severity::error, in_yaml, "Two documents share a value that must be unique, or an alias.",
     "The same paper or ticket filed twice splits its citations between two documents.",
     "Merge the two, or retire one and name the other as its successor.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n      ticket: {unique: true}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\nticket: OPS-1\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\nticket: ops-1\n---\n# ADR-002: Choice 2\n"},
    {"foreign-temp-codes", Severity::warning, in_yaml, "A temporary code names no document of this record.",
     "It was minted on another branch or in another project, and no `concretize` here will ever replace it.",
     "Cite the number that the document was given, or excuse it with an `unresolved-ok:` comment.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\nSee ADR-tmpk3x9a.\n"},
    {"workflow-temp-codes", Severity::warning, in_yaml, "A GitHub workflow holds a temporary code.",
     "A workflow's own token may not push changes to workflow files, so numbering the document would fail there.",
     "Cite the document once it has its number.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- .github/workflows/ci.yml\n# as ADR-tmpk3x9a decided\n"},
    {"unlinked-site", Severity::warning, in_yaml,
     "The record is published as a site, but the README does not lead to it.",
     "Nobody finds a site that nothing links to.", "Put its address in README.md, or set `site.publish: false`.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\nissue_url: "
     "https://github.com/acme/shop/issues/{n}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- README.md\n# Shop\n"},
    {"source-mismatch", Severity::warning, in_yaml,
     "A source's identifier belongs to a work with another title, or to none.",
     "A mistyped or invented identifier looks like any other, and leads to the wrong work.",
     "Correct the identifier or the title, or excuse it with a `source-ok: IDENTIFIER — reason` comment.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\nremotes:\n  ARXIV:\n    uid: "
     "'\\d{4}\\.\\d{5}'\n    url: https://arxiv.org/abs/{uid}\n    uris: {title: 'https://arxiv.org/abs/{uid}'}\n    "
     "title_re: <title>(.*)</title>\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\narxiv: '1706.03762'\n---\n# ADR-001: Choice 1\n"
     "--- remotes.lock.json\n{\"titles\": {\"ARXIV/1706.03762\": {\"title\": \"Attention Is All You Need\"}}}\n"},
    {"source-unchecked", Severity::warning, in_yaml, "remotes.lock.json holds no title for a source's identifier.",
     "`lint` opens no connection, so it cannot tell whether that identifier is right.",
     "Have Python Luria record it with `luria remotes --resolve`, and commit the lock file.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\nremotes:\n  ARXIV:\n    uid: "
     "'\\d{4}\\.\\d{5}'\n    url: https://arxiv.org/abs/{uid}\n    uris: {title: 'https://arxiv.org/abs/{uid}'}\n    "
     "title_re: <title>(.*)</title>\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\narxiv: '1706.03762'\n---\n# ADR-001: Choice 1\n"},
    {"acknowledged-uniformity", Severity::warning, in_yaml,
     "Nearly all documents of a scheme have one status, and `uniform_ok` says why.",
     "The reason is shown so that it is read again now and then.",
     "Nothing needs mending. List the rule under `lint.mute` to hide it.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    uniform_ok: only settled choices "
     "are filed\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-003.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-004.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-005.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-006.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-007.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-008.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-009.md\n---\nstatus: Active\n---\n"
     "--- adr/ADR-010.md\n---\nstatus: Active\n---\n"},
    {"broken-chains", Severity::warning, in_yaml, "A chain runs in a circle.",
     "Its page cannot say which step came first, so one of the relations is the wrong way round.",
     "Remove or reverse one relation of the circle.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      extends: "
     "{scheme: ADR, required: false, many: true}\nchains:\n  lineage: {scheme: ADR, relation: extends, output: "
     "docs/lineage.md}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\nextends: [ADR-002]\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\nextends: [ADR-001]\n---\n# ADR-002: Choice 2\n"},
    {"one-sided-relations", Severity::warning, in_yaml,
     "A relation that both documents should hold is in one alone, or a directed one is asserted both ways.",
     "A reader of the other document does not learn of it.",
     "`luria-hook link --fix` adds the missing side. If the relation is over, remove the side that is left.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      rivals: "
     "{scheme: ADR, required: false, many: true, converse: rivals}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\nrivals: [ADR-002]\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\n---\n# ADR-002: Choice 2\n"},
    {"derived-relations", Severity::warning, in_yaml, "A relation is written on the side that is derived.",
     "That side is computed from the other, so a written copy can only drift.",
     "`luria-hook repair` moves it to the stored side.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      extends: "
     "{scheme: ADR, required: false, many: true, converse: extended_by}\n      extended_by: {scheme: ADR, required: "
     "false, many: true, converse: extends, derived: true}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\nextended_by: [ADR-002]\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\n---\n# ADR-002: Choice 2\n"},
    {"undirected-relations", Severity::warning, in_yaml, "Neither side of a pair of converse references is derived.",
     "Each relation must then be written twice, and each new one edits an old document.",
     "Set `derived: true` on the side that should be computed, then run `luria-hook repair`.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      extends: "
     "{scheme: ADR, required: false, many: true, converse: extended_by}\n      extended_by: {scheme: ADR, required: "
     "false, many: true, converse: extends}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"},
    {"unrecorded-relations", Severity::warning, in_yaml,
     "A `ref::` statement asserts a relation that no frontmatter holds.",
     "Chains, patterns and reports read the frontmatter alone.",
     "Add the code to the field, or run `luria-hook link --fix`.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      extends: "
     "{scheme: ADR, required: false, many: true}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\n---\n# ADR-002: Choice 2\n<!-- ref::extends: ADR-001 "
     "-->\n"},
    {"unexplained-relations", Severity::warning, in_yaml,
     "A reference with `explain` names a document that the body never discusses.",
     "A bare entry says that two documents are related, but not how.",
     "Cite the document in the body, or add a `ref::FIELD: CODE — reason` comment.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      extends: "
     "{scheme: ADR, required: false, many: true, explain: cited}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\nextends: [ADR-001]\n---\n# ADR-002: Choice 2\n"},
    {"bad-annotations", Severity::warning, in_yaml, "A `ref::` statement asserts a relation that cannot be.",
     "It names an unknown field or document, or one that the contract rules out, so it explains nothing.",
     "Correct the field or the code, or remove the statement.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      extends: "
     "{scheme: ADR, required: false, many: true}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\n---\n# ADR-002: Choice 2\n<!-- ref::extend: ADR-001 "
     "-->\n"},
    {"unbound-relations", Severity::warning, in_yaml,
     "Two related documents share no value in the relation's `invariant`.",
     "Either the relation is wrong, or the vocabulary lacks the word for what they have in common.",
     "Give both a common value, or remove the relation.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n      tags: {many: true}\n    "
     "references:\n      extends: {scheme: ADR, required: false, many: true, invariant: tags}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\ntags: [storage]\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\ntags: [network]\nextends: [ADR-001]\n---\n# ADR-002: "
     "Choice 2\n"},
    {"unbound-lines", Severity::warning, in_yaml, "No value of a chain's `invariant` is common to a whole line.",
     "Each step may be sound while the line as a whole has drifted to another subject.",
     "Give every member a common value, or cut the line where its subject changes.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n      tags: {many: true}\n    "
     "references:\n      extends: {scheme: ADR, required: false, many: true}\nchains:\n  lineage: {scheme: ADR, "
     "relation: extends, output: docs/lineage.md, invariant: tags}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\ntags: [storage]\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\ntags: [storage, network]\nextends: [ADR-001]\n---\n# "
     "ADR-002: Choice 2\n"
     "--- adr/ADR-003.md\n---\nstatus: Active\ntitle: Choice 3\ntags: [network]\nextends: [ADR-002]\n---\n# ADR-003: "
     "Choice 3\n"},
    {"template-drift", Severity::warning, in_yaml, "A scheme's `_template.md` does not fit its contract.",
     "Every document made from it starts out wrong.", "Add the field to the template, or change its shape.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n      owner: {required: true}\n"
     "--- adr/_template.md\n---\nstatus: Proposed\ntitle: Title\n---\n"},
    {"load-bearing", Severity::warning, in_yaml, "At least `load_bearing` documents depend on one that is undecided.",
     "If it is rejected, they all lose their footing.", "Decide it, or take the weight off it.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      rests_on: "
     "{scheme: ADR, required: false, many: true}\nreliance: rests_on\nload_bearing: 2\n"
     "--- adr/ADR-001.md\n---\nstatus: Proposed\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\nrests_on: [ADR-001]\n---\n# ADR-002: Choice 2\n"
     "--- adr/ADR-003.md\n---\nstatus: Active\ntitle: Choice 3\nrests_on: [ADR-002]\n---\n# ADR-003: Choice 3\n"},
    {"unbounded-acknowledgements", Severity::warning, in_yaml,
     "A document relies on a retired one, and the `inactive-ok` that excuses it never expires.",
     "A retired premise is a debt, and an excuse without a date makes it permanent.",
     "Add `until YYYY-MM-DD` to the directive, or rely on something that is in force.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n    references:\n      rests_on: "
     "{scheme: ADR, required: false, many: true}\nreliance: rests_on\n"
     "--- adr/ADR-001.md\n---\nstatus: Superseded\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- adr/ADR-002.md\n---\nstatus: Active\ntitle: Choice 2\nrests_on: [ADR-001]\n---\n# ADR-002: Choice 2\n<!-- "
     "inactive-ok-file: ADR-001 — for now -->\n"},
    {"expired-directives", Severity::warning, in_yaml, "A directive's `until` date has passed.",
     "Its author wanted the question asked again, and it no longer excuses anything.",
     "Mend what it excused and remove it, or set a later date.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    title: "
     "Decisions\n    dir: adr\n    fields:\n      status: {vocabulary: states}\n"
     "--- adr/ADR-001.md\n---\nstatus: Superseded\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"
     "--- docs/guide.md\n<!-- inactive-ok: ADR-001 until 2020-01-01 — moving off it -->\nSee `ADR-001`.\n"},
    {"undescribed-schemes", Severity::warning, in_yaml, "A scheme has neither a `title` nor a `blurb`.",
     "A newcomer cannot tell from a prefix what belongs under it.",
     "Give the scheme a `title` or a `blurb` in luria.yaml.",
     "--- luria.yaml\nvocabularies:\n  states: {Active: , Proposed: , Superseded: }\nschemes:\n  ADR:\n    dir: adr\n  "
     "  fields:\n      status: {vocabulary: states}\n"
     "--- adr/ADR-001.md\n---\nstatus: Active\ntitle: Choice 1\n---\n# ADR-001: Choice 1\n"},
});

}  // namespace

std::span<const Rule> relation_rules() {
    return relation_table;
}

}  // namespace luria
