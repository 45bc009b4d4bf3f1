#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"
#include "git/snapshot.h"

namespace luria {

class Source;

// A git repository of any shape. Its snapshots may outlive it.
class Repository {
public:
    // Finds the repository from the current folder and the environment, as git does. Throws if there is none.
    Repository();
    Repository(const Repository&) = delete;
    Repository& operator=(const Repository&) = delete;
    ~Repository();

    // Absolute, with no final slash. `work_folder` is empty in a bare repository.
    [[nodiscard]] const std::string& work_folder() const;
    [[nodiscard]] const std::string& git_folder() const;
    [[nodiscard]] const std::string& common_folder() const;
    // The current folder as a path in the repository.
    [[nodiscard]] const std::string& current_folder() const;

    // Tracked files that are on disk (or left out by a sparse checkout), and untracked ones that git does not ignore.
    [[nodiscard]] SnapshotPtr work_tree() const;

    struct Staged {
        // Without `add -N` entries. A path in conflict has our side, else theirs.
        SnapshotPtr snapshot;
        Strings unmerged;
    };
    // The index that git would commit: GIT_INDEX_FILE is honoured.
    [[nodiscard]] Staged staged() const;

    // The id, in hex, of the commit that `revision` names; nothing if there is no such commit here.
    [[nodiscard]] std::optional<std::string> resolve(std::string_view revision) const;
    // Throws if `revision` names no commit. Folders that it shares with `like` are not read again.
    [[nodiscard]] SnapshotPtr commit(std::string_view revision, const SnapshotPtr& like = nullptr) const;

    // The parents that the commit itself names, also those that a shallow clone lacks.
    [[nodiscard]] Strings parents(const std::string& id) const;
    // Nothing if the two commits share no history that is here.
    [[nodiscard]] std::optional<std::string> merge_base(const std::string& one, const std::string& other) const;
    // The commits that a merge in progress brings in.
    [[nodiscard]] Strings merge_heads() const;

    // The file that `staged` reads and `stage` writes.
    [[nodiscard]] std::string index_path() const;
    // Writes the blobs and puts them in that index, all or nothing, ending any conflict on those paths. Throws,
    // naming the lock, if another process holds it.
    void stage(const FileChanges& changes) const;

    // For the other files of this layer.
    [[nodiscard]] Source& source() const { return *source_; }

private:
    std::shared_ptr<Source> source_;
    std::string current_folder_;
};

// Absolute, without symlinks where it exists, and with no final slash.
std::string real_path(std::string_view path);

}  // namespace luria
