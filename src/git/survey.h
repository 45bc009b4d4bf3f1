#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "git/index_file.h"
#include "git/source.h"

namespace luria {

enum class OnDisk : uint8_t { nothing, file, symlink, folder };

// What the work tree holds, learnt from the names in its folders alone.
struct Survey {
    // For each entry of the index.
    std::vector<OnDisk> tracked;
    // Those that git does not ignore, sorted. Their paths are in the index's arena.
    std::vector<Entry> untracked;
};

// `top` is the open work folder.
Survey survey_work_tree(Source& source, int top, IndexFile& index);

}  // namespace luria
