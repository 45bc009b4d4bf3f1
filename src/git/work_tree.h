#pragma once

#include "git/snapshot.h"
#include "git/source.h"

namespace luria {

SnapshotPtr work_tree_snapshot(SourcePtr source);

}  // namespace luria
