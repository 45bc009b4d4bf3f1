#include <array>

#include "catalogue/catalogue.h"

namespace luria {
namespace {

constexpr auto record_table = std::to_array<Rule>({
    {"stale-views", Severity::error, in_all, "A generated page is missing, or no longer says what the documents say.",
     "Readers trust the index without opening the documents, so a stale one misleads them in silence.",
     "Run `luria-hook index`, or `luria-hook index --staged` to mend what is about to be committed.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"},
    {"orphan-views", Severity::error, in_luria,
     "A Markdown file lies in a folder of generated pages, but is not one of them.",
     "It is either left over from a tag that is gone, or somebody's writing in a place where nobody expects it.",
     "`luria-hook index` deletes a left-over page. Move a hand-written file to another folder.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/decisions/notes.md\nMy notes.\n"},
    {"page-collisions", Severity::error, in_luria, "Two generated pages would be one file, here or on another system.",
     "A page is named after its tag or value. macOS and Windows take names that differ in letter case for the same "
     "file.",
     "Spell the two values alike, or rename one of them.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [a/b, a-b]\n---\n# ADR-001: "
     "Use Postgres\n"},
    {"frontmatter", Severity::error, in_luria,
     "A document's frontmatter is absent or unreadable, or a field is missing or malformed.",
     "The index and every other rule read the status, title and tags from there.",
     "Edit the field that the message names. `luria-hook repair` splits a status that holds a note.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Maybe\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: Use "
     "Postgres\n"},
    {"duplicate-numbers", Severity::error, in_all, "Two documents of one scheme have the same number.",
     "Two branches that each take the next number merge without a conflict, and from then on the code means two "
     "things.",
     "Give the newer one a free number with `luria-hook renumber PATH`.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- record/decisions.d/ADR-001-redis.md\n---\nstatus: Active\ntitle: Use Redis\ntags: [storage]\n---\n# ADR-001: "
     "Use Redis\n"},
    {"status-vocabulary", Severity::error, in_toml, "A key of statuses.yaml is not one of the five statuses.",
     "That file may narrow and describe Active, Proposed, Deferred, Superseded and Rejected; no document could use "
     "another word.",
     "Remove the key. For status words of your own, use luria.yaml.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- record/decisions.d/statuses.yaml\nActive:\nAccepted:\n"},
    {"tag-groups", Severity::error, in_toml, "A document's tags break a rule of `tag_groups`.",
     "Groups keep tags that exclude each other apart, so that the tag pages partition the record.",
     "Add or remove a tag, as the message says.",
     "--- luria.toml\n[schemes.ADR]\ndir = \"record/decisions.d\"\ntag_groups.risk = { tags = [\"low\", \"high\"], "
     "require = \"exactly-one\" }\n"
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"},
    {"version-history", Severity::error, in_luria, "A document's `version` is not the last entry of its `history`.",
     "A revised document should say what changed, since older citations meant the older text.",
     "Add an entry with that `version` to `history`.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\nversion: 2\n---\n# "
     "ADR-001: Use Postgres\n"},
    {"journal-entries", Severity::error, in_luria,
     "A journal entry has no readable `created`, has no title, or is not filed under its time.",
     "The path is made from the time so that entries from parallel branches never collide.",
     "Set the field, or move the file. `luria-hook repair` fills in `created` from the path.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- record/devlog.d/2026/01/05/090000.md\n---\ntitle: First try\ncreated: 2026-01-06T09:00:00\n---\n"},
    {"docs-index", Severity::error, in_luria, "A page in the docs folder has no link from that folder's README.md.",
     "A page that nothing leads to is not read, and so not kept true.", "Link to it from docs/README.md.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/README.md\n# Docs\n"
     "--- docs/guide.md\n# Guide\n"},
    {"index-entries", Severity::error, in_plain, "A hand-kept index lacks a record, or gives it the wrong status.",
     "People read the list and take it for the whole record.",
     "Edit the index. Or put `<!-- luria:index -->` and `<!-- /luria:index -->` in it, and `luria-hook index` keeps "
     "the table between them.",
     "--- doc/adr/0001-use-postgres.md\n# 1. Use Postgres\n"
     "--- doc/adr/0002-shard.md\n# 2. Shard\n"
     "--- doc/adr/README.md\n- [Use Postgres](0001-use-postgres.md)\n"},
    {"bare-references", Severity::error, in_luria, "A code stands in prose without a link.",
     "A reader cannot follow it, and may not know where the record is.",
     "Run `luria-hook link --fix`. To show a code without citing it as a link, put it in backticks.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\nOrders are stored as ADR-001 says.\n"},
    {"wikilinks", Severity::error, in_luria, "A `[[wikilink]]` has not been turned into a link.",
     "It is a shorthand for writers; GitHub shows it as plain brackets.",
     "Run `luria-hook link --fix`. If it names no document, correct the code first.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\nSee [[ADR-001]].\n"},
    {"conflict-markers", Severity::error, in_all, "A file holds git's conflict markers.",
     "Both sides of an unfinished merge now read as the record.", "Finish the merge in that file.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\n<<<<<<< HEAD\nPostgres\n=======\nRedis\n>>>>>>> topic\n"},
    {"retired-citations", Severity::warning, in_all, "A document that is not in force is cited.",
     "Code and docs that lean on a retired decision go on enforcing what the team gave up.",
     "Cite the successor. If the citation is meant, say why: `luria-hook ack CODE --reason TEXT` writes an "
     "`inactive-ok:` comment.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Rejected\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\nSee [ADR-001](../record/decisions.d/ADR-001.md).\n"},
    {"unresolved-codes", Severity::warning, in_luria, "A code names no document.",
     "It is a typing error, another project's number, or a document that was removed.",
     "Correct the code. If it is an example, `luria-hook ack CODE --reason TEXT` writes an `unresolved-ok:` comment.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\nSee ADR-099.\n"},
    {"broken-targets", Severity::warning, in_all, "A relative link leads to no file or folder.",
     "Links are followed from the page where the prose is shown, which for a fragment or journal entry is not the "
     "file's own folder.",
     "Correct the path, or excuse it with a `target-ok: TARGET — reason` comment.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\nSee [the plan](plan.md).\n"},
    {"broken-anchors", Severity::warning, in_all,
     "A link's `#fragment` is no heading or anchor of its target. In a luria.yaml record this is an error.",
     "Renaming a heading breaks every link to it, and the browser just shows the top of the page.",
     "Correct the fragment, or excuse it with a `target-ok: TARGET — reason` comment.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\nSee [why](../record/decisions.d/ADR-001.md#why).\n"},
    {"mismatched-links", Severity::warning, in_all,
     "A link's label is one document's code, and its target is another document.",
     "It happens when a link is copied or a document renumbered, and the reader lands on the wrong decision.",
     "Correct the label or the target.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- record/decisions.d/ADR-002.md\n---\nstatus: Active\ntitle: Shard\ntags: [storage]\n---\n# ADR-002: "
     "Shard\nSee [ADR-001](ADR-002.md).\n"},
    {"hand-written-urls", Severity::warning, in_luria,
     "A link to a remote code has another URL than the config builds.",
     "A URL written by hand does not follow when the remote moves.",
     "Use the URL in the message, or excuse it with a `url-ok: CODE — reason` comment.",
     "--- luria.toml\n[remotes.UP]\nrepo = \"acme/platform\"\n"
     "--- docs/guide.md\nSee [UP-ADR-001](https://example.com/old).\n"},
    {"legacy-spellings", Severity::warning, in_luria,
     "A temporary code is used for a document that has its number now.",
     "The old code still resolves through `formerly`, but searching for the number misses it.",
     "Run `luria-hook repair`.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\nformerly: "
     "[ADR-tmpk3x9a]\n---\n# ADR-001: Use Postgres\n"
     "--- docs/guide.md\nSee `ADR-tmpk3x9a`.\n"},
    {"stale-directives", Severity::warning, in_all, "A directive is malformed, or excuses nothing.",
     "An idle excuse hides the next real finding at that place.",
     "Correct it or remove it. `luria-hook repair --prune` removes the idle ones.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\n<!-- inactive-ok: ADR-001 — history -->\n"},
    {"pending-documents", Severity::warning, in_luria, "A document is Proposed or Deferred.",
     "An open question that nobody sees is either forgotten or settled in code and never written down.",
     "Decide it, and set its status.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Proposed\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"},
    {"inert-status", Severity::warning, in_luria, "Ten or more documents of a scheme all have the same status.",
     "A status that never varies tells the reader nothing, and often means that nobody retires anything.",
     "Retire what no longer holds, or declare that single status for the scheme.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-002.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-003.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-004.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-005.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-006.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-007.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-008.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-009.md\n---\nstatus: Active\n---\n"
     "--- record/decisions.d/ADR-010.md\n---\nstatus: Active\n---\n"},
    {"narrow-titles", Severity::warning, in_luria, "A title that should be general names one of `lint.narrow_terms`.",
     "A principle stated in one project's nouns is not applied anywhere else.",
     "Reword the title, or excuse the word with a `broad-ok: WORD — reason` comment.",
     "--- luria.toml\nlint.narrow_terms = [\"postgres\"]\nschemes.ADR = { dir = \"record/decisions.d\", "
     "titles_generalize = true }\n"
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"},
    {"unlinted-files", Severity::warning, in_luria, "A file opts out of reference checking with `unlinted-file:`.",
     "It is listed so that what nobody checks stays known.",
     "Remove the directive once the file can be checked, or list the file under `lint.exclude`.",
     "--- record/decisions.d/ADR-001.md\n---\nstatus: Active\ntitle: Use Postgres\ntags: [storage]\n---\n# ADR-001: "
     "Use Postgres\n"
     "--- docs/guide.md\n<!-- unlinted-file: vendored -->\n"},
    {"unknown-keys", Severity::warning, in_all, "The config has a key that means nothing.",
     "A mistyped key leaves its setting at the default, unnoticed.", "Correct the key or remove it.",
     "--- luria.toml\nstale_day = 30\n"},
});

}  // namespace

std::span<const Rule> record_rules() {
    return record_table;
}

}  // namespace luria
