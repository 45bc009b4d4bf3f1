// `index --staged`, which is also what a commit hook installed with --fix does.
#pragma once

#include "edit/plan.h"
#include "git/repository.h"
#include "judge/judge.h"

namespace luria {

struct StageOptions {
    bool force = false;
    bool dry_run = false;
};

struct StagedViews {
    Changes changes;  // to the index; a page whose conflict was ended is among them
    Strings notes;
};

// Renders the views from the index and stages them. The work tree's copy of a page follows unless it has unstaged
// edits. Conflicts in generated text are resolved; any other conflict throws, and then nothing has changed.
StagedViews stage_views(const Repository& repository, Judge& judge, const StageOptions& options = {});

}  // namespace luria
