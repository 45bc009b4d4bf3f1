// What the commands that write need to know about other branches and the past.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "git/repository.h"

namespace luria {

// The names directly in `folder` at the tip of any local or remote-tracking branch, sorted, each once.
Strings names_on_branches(const Repository& repository, std::string_view folder);

// The paths in the order in which they reached HEAD along first parents, with those that HEAD lacks last. Paths that
// came together keep their order.
Strings in_order_of_arrival(const Repository& repository, Strings paths);

// The two sides of a merge, rebase or cherry-pick in progress, which each added a file at one path.
struct AddedTwice {
    SnapshotPtr holder;  // the side whose file the default branch has, or else HEAD
    SnapshotPtr newcomer;
};
// Nothing unless the path is in such a conflict.
std::optional<AddedTwice> added_on_both_sides(const Repository& repository, const std::string& path);

// Tells apart the lines that came with a document from those that came with its rivals, which took the same number.
// It goes back to where they met: a merge (also one in progress), or the commit or edit that added the later one.
class OwnLines {
public:
    OwnLines(const Repository& repository, std::string_view document, const Strings& rivals);
    OwnLines(SnapshotPtr own, SnapshotPtr other) : own_(std::move(own)), other_(std::move(other)) {}

    // For each line of `text`, which is what `path` holds now: whether the document's side has it and the rivals' side
    // does not. The first line is at 0. A line that both sides have is nobody's.
    [[nodiscard]] std::vector<bool> of(std::string_view path, std::string_view text) const;

private:
    bool uncommitted_ = false;
    SnapshotPtr own_;
    SnapshotPtr other_;
};

}  // namespace luria
