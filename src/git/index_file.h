// A reader of git's index, versions 2 to 4 (gitformat-index). libgit2's takes 60 times as long, because it copies and
// hashes every entry. Like git, this one checks the structure and not the checksum.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "git/snapshot.h"

namespace luria {

// Owns paths and ids that are not in a mapped file.
class Arena {
public:
    std::string_view keep(std::string_view text);

private:
    std::unique_ptr<std::pmr::monotonic_buffer_resource> memory_ =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
};

// What an index knows about one path, beside its Entry.
struct Marks {
    bool has_stat : 1 = false;  // stat_of works
    bool sparse : 1 = false;    // left out of the work tree on purpose
    bool intended : 1 = false;  // `add -N`
    bool folder : 1 = false;    // a whole tree, in a sparse index
};

class IndexFile {
public:
    // One for each path, sorted. A path in conflict has our side, else theirs.
    std::vector<Entry> entries;
    std::vector<Marks> marks;
    Strings unmerged;
    // The TREE extension.
    std::string_view trees;
    // Most entries are in another file, and none of the above can be used.
    bool split = false;
    Arena arena;

    // Entries must come in git's order.
    void add(const Entry& entry, unsigned stage, Marks entry_marks);

private:
    bool has_our_side_ = false;
};

// The result points into `bytes`. Throws the cause if they are no whole index.
IndexFile parse_index(std::string_view bytes, size_t id_size);

// Tells `found` each folder whose tree id the TREE extension knows. It stops at the first flaw.
void parse_cached_trees(std::string_view trees, size_t id_size,
                        const std::function<void(std::string_view folder, std::string_view id)>& found);

// What lstat said when the entry was staged, each cut to 32 bits.
struct StatData {
    uint32_t changed_seconds, changed_nanoseconds, modified_seconds, modified_nanoseconds, inode, size;
    bool operator==(const StatData&) const = default;
};
StatData stat_of(const Entry& entry);

constexpr unsigned type_bits = 0170000;
constexpr bool is_tree_mode(unsigned mode) {
    return (mode & type_bits) == 0040000;
}
constexpr EntryKind kind_of_mode(unsigned mode) {
    if ((mode & type_bits) == 0100000) return (mode & 0100U) != 0 ? EntryKind::executable : EntryKind::file;
    return (mode & type_bits) == 0120000 ? EntryKind::symlink : EntryKind::submodule;
}

}  // namespace luria
