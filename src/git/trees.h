// Snapshots whose every file is a git object: a commit's, and the index's.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/lookup.h"
#include "git/index_file.h"
#include "git/snapshot.h"
#include "git/source.h"

namespace luria {

struct TreeItem {
    std::string_view name;
    std::string_view id;
    unsigned mode;
};

// Removes the first item from the bytes of a tree. Throws, naming `folder`, if they are damaged.
TreeItem take_tree_item(std::string_view& tree, size_t id_size, std::string_view folder);
// The raw id of the root tree of the commit with that hex id.
std::string tree_of_commit(Source& source, const std::string& commit);

// The index in full: a split one joined and a sparse one expanded.
struct LoadedIndex {
    Bytes file;
    IndexFile content;
};
LoadedIndex load_index(Source& source, const std::string& path);

// Appends the files below the tree `id`, which is at `folder`.
void list_tree(Source& source, std::string_view id, std::string_view folder, Arena& arena, std::vector<Entry>& out);

SnapshotPtr index_snapshot(SourcePtr source, LoadedIndex index);
SnapshotPtr commit_snapshot(SourcePtr source, const std::string& commit, const SnapshotPtr& like);

}  // namespace luria
