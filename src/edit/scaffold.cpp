#include "edit/scaffold.h"

#include <fmt/core.h>

#include "base/paths.h"
#include "edit/links.h"
#include "git/path_rules.h"

namespace luria {
namespace {

constexpr std::string_view config_form =
    R"(# The settings of this decision record. `luria-hook explain RULE` says what each check is for.

vocabularies:
  statuses:
    Proposed: {{blurb: open for discussion}}
    Active: {{blurb: in force}}
    Deferred: {{blurb: put off for now}}
    Superseded: {{blurb: replaced by a later decision}}
    Rejected: {{blurb: considered and turned down}}

schemes:
  ADR:
    title: Architecture decision records
    dir: record/decisions.d
    output: docs/decisions
    axis: tags
    fields:
      status: {{vocabulary: statuses}}
      tags: {{many: true}}
    references:
      superseded_by:
        scheme: ADR
        many: true
        required: false
        required_when: {{status: Superseded}}
        forbidden_when: {{status: Active}}
      influenced_by: {{scheme: ADR, many: true, required: false}}

code:
  # Citations in these files are checked, beside those in the README and in docs/.
  globs: [{}]
)";

constexpr std::string_view template_form = R"(---
# Start a decision with `luria-hook new "Its title"`, which fills in the title, the code and the date.
status: Proposed
title: What was decided
date: '2000-01-01'
tags: []
summary:
---

# ADR-NNN: What was decided

## Context

What made this a question?

## Decision

What will be done, and which alternatives lost?

## Consequences

What becomes easier, and what harder?
)";

constexpr std::string_view first_decision = R"(---
status: Active
title: Record decisions
date: '{}'
tags:
- process
summary: Decisions are numbered files in this repository, and the code cites them.
---

# ADR-001: Record decisions

## Context

The reasons for a design are forgotten long before the design is gone.

## Decision

Each decision that would be costly to reverse gets a file in this folder. Code and documents cite it by its code. A
decision that changes is superseded by a new one, and its text stays as it was.

## Consequences

`luria-hook` keeps the index current, and points out whatever still cites a superseded decision.
)";

constexpr std::string_view workflow_form = R"(name: Decision record
on:
  pull_request:
permissions:
  contents: read
jobs:
  record:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: '{}'
)";

std::string source_globs(const Snapshot& snapshot, const std::string& root) {
    Strings globs;
    for (const std::string_view folder : {"src", "lib", "app", "cmd", "internal", "pkg", "include"}) {
        if (folder == "src" || !snapshot.below(join_path(root, folder)).empty())
            globs.push_back(concat("\"", folder, "/**\""));
    }
    return join(globs, ", ");
}

void create_if_absent(Plan& plan, const std::string& path, std::string text) {
    if (!plan.find(path)) plan.create(path, std::move(text));
}

void add_lines(Plan& plan, const std::string& path, std::string_view heading, std::string_view lines) {
    const std::string text = plan.find(path) ? plan.lines(path) : std::string(heading);
    const std::string gap = text.empty() ? "" : text.ends_with('\n') ? "\n" : "\n\n";
    plan.write(path, text + replace_all(concat(gap, lines), "\n", line_end_of(text)));
}

}  // namespace

void scaffold_record(Draft& draft, const std::string& root) {
    const SnapshotPtr before = draft.snapshot();
    draft.create(join_path(root, "luria.yaml"), fmt::format(config_form, source_globs(*before, root)));
    create_if_absent(draft, join_path(root, "record/decisions.d/_template.md"), std::string(template_form));
    create_if_absent(draft, join_path(root, "record/decisions.d/ADR-001-record-decisions.md"),
                     fmt::format(first_decision, now().date()));
    if (!PathRules(*before).ignores(join_path(join_path(root, "docs/reports"), pending_report_name))) {
        add_lines(draft, join_path(root, ".gitignore"), "",
                  "# Written by `luria-hook index`; they change with every warning.\n/docs/reports/\n");
    }
    link_codes(draft, *draft.records().front(), {"ADR-001"});
}

void add_index_regions(Plan& plan, const Record& record) {
    constexpr std::string_view opening = "<!-- luria:index -->";
    for (const Scheme& scheme : record.config().schemes) {
        std::string path = join_path(scheme.dir, index_name);
        bool has_one = false;
        for (const Entry& entry : record.snapshot().below(scheme.dir)) {
            const File* file = folder_of(entry.path) == scheme.dir ? record.file(entry.path) : nullptr;
            if (!file || !file->reading.keeps_listed) continue;
            has_one = has_one || file->facts.has_region(index_region);
            if (!record.file(path) ||
                file->facts.listed.bytes().size() > record.file(path)->facts.listed.bytes().size())
                path = entry.path;
        }
        if (has_one || plan.changes().contains(path)) continue;
        add_lines(plan, path, "# Decisions\n", concat(opening, "\n<!-- /luria:index -->\n"));
    }
}

void add_workflow(Plan& plan, const std::string& root, std::string_view action) {
    const std::string with =
        root.empty() ? "" : concat("        with:\n          root: '", replace_all(root, "'", "''"), "'\n");
    create_if_absent(plan, ".github/workflows/luria-hook.yml",
                     fmt::format(workflow_form, replace_all(std::string(action), "'", "''")) + with);
}

}  // namespace luria
