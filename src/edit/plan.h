// Every command that writes works out all its edits here first. Edits add up: each sees the result of those before it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "git/snapshot.h"
#include "scan/lines.h"

namespace luria {

// Replaces the bytes of `span` with `text`.
struct Splice {
    Span span;
    std::string text;
};
using Splices = std::vector<Splice>;

// Splices at one position keep their order. Of two that overlap, only the first is made.
std::string spliced(std::string_view text, Splices splices);
// `text` with the line ends and the BOM that `model` has.
std::string in_style_of(std::string_view model, std::string_view text);
// The places in such a file's facts are not those of its bytes, so an edit would wreck it.
void refuse_if_saved_oddly(std::string_view path, std::string_view text);

// One path before and after. A side is nothing where there is no file.
struct Change {
    std::optional<std::string> before;
    std::optional<std::string> after;
    std::string moved_from;  // the file whose mode a new one takes
};
using Changes = std::map<std::string, Change, std::less<>>;

class Plan {
public:
    explicit Plan(SnapshotPtr base) : base_(std::move(base)), snapshot_(base_) {}

    // As it would be after the edits so far. The pointer differs after any edit.
    const SnapshotPtr& snapshot();
    // Nothing if there would be no such file. Symlinks and submodules are refused.
    [[nodiscard]] std::optional<std::string> find(std::string_view path) const;
    // Throws if there would be no such file.
    [[nodiscard]] std::string text(std::string_view path) const;

    // The same, but refuses a file that an edit of its lines would wreck.
    [[nodiscard]] std::string lines(std::string_view path) const;

    // Refuses if the path is taken.
    void create(std::string_view path, std::string text);
    // No text deletes the file.
    void write(std::string_view path, std::optional<std::string> text);
    void splice(std::string_view path, Splices splices);
    void remove(std::string_view path);
    void move(std::string_view from, std::string_view to);
    // Rewrites a file that the snapshot lacks, such as an ignored one, and that the caller has read.
    void write_over(std::string_view path, std::string found, std::string text);

    [[nodiscard]] const Changes& changes() const { return changes_; }

private:
    SnapshotPtr base_;
    SnapshotPtr snapshot_;  // null while it is out of date
    Changes changes_;
};

// Says which files may be edited.
using PathTest = std::function<bool(std::string_view)>;

FileChanges contents_after(const Changes& changes);
// For --dry-run.
std::string diff_of(const Changes& changes);

}  // namespace luria
