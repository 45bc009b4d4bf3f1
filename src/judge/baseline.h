// Sets of findings are compared, not changed lines: retiring one document creates findings in files that nobody
// touched.
#pragma once

#include <vector>

#include "catalogue/finding.h"
#include "git/snapshot.h"

namespace luria {

struct Judged {
    SnapshotPtr snapshot;
    std::vector<Finding> findings;
};

// Takes out, and counts, what one of the bases has too. Equal findings are counted, so one more of them is new.
void remove_old_findings(Verdict& verdict, const Snapshot& snapshot, const std::vector<Judged>& bases);

}  // namespace luria
