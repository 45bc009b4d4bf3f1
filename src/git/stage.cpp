// Git itself writes the index, so every extension survives. It works on a draft, while we hold the index's lock, and
// the draft takes the index's place only if it holds what it should: git 2.39 can wreck a sparse index that has an
// `add -N` entry, and still exit 0.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "base/error.h"
#include "base/paths.h"
#include "base/platform.h"
#include "git/repository.h"
#include "git/trees.h"

namespace luria {
namespace {

// One id for each file that has content. No filter applies: the bytes are the blob.
Strings write_blobs(const Source& source, const FileChanges& changes) {
    std::string stream;
    size_t count = 0;
    for (const auto& [path, content] : changes) {
        if (!content) continue;
        const std::string mark = std::to_string(++count);
        append(stream, "blob\nmark :", mark, "\ndata ", std::to_string(content->size()), "\n", *content,
               "\nget-mark :", mark, "\n");
    }
    const std::string reply = count == 0 ? "" : source.must({"fast-import", "--quiet"}, stream);
    const Views ids = split(reply, "\n");
    if (ids.size() != count) fail("git fast-import stored {} of {} files", ids.size(), count);
    return {ids.begin(), ids.end()};
}

size_t position_of(const IndexFile& index, std::string_view path) {
    const auto found = std::ranges::lower_bound(index.entries, path, {}, &Entry::path);
    return found != index.entries.end() && found->path == path ? found - index.entries.begin() : npos;
}

// Git would make room without a word, by dropping the entries that are in the way.
void check_room(const IndexFile& index, const FileChanges& changes, const std::string& path) {
    if (!is_safe_path(path)) fail("{}: git cannot track this path", path);
    for (std::string_view above = folder_of(path); !above.empty(); above = folder_of(above)) {
        if (position_of(index, above) != npos && !changes.contains(above)) {
            fail<Refusal>("{}: cannot stage it, because {} is not a folder", path, above);
        }
    }
    auto below = std::ranges::lower_bound(index.entries, std::string_view(path + "/"), {}, &Entry::path);
    for (; below != index.entries.end() && is_below(below->path, path); ++below) {
        if (!changes.contains(below->path)) fail<Refusal>("{}: cannot stage it, because it is a folder", path);
    }
}

class LockedIndex {
public:
    explicit LockedIndex(const std::string& path) : path_(path), lock_(path + ".lock"), draft_(path + ".luria-hook") {
        if (Descriptor(open(lock_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666))) return;
        if (errno != EEXIST) fail_from_errno(lock_, "create");
        fail("{}: another git process holds this lock on the index; if none is running, delete the file", lock_);
    }
    LockedIndex(const LockedIndex&) = delete;
    LockedIndex& operator=(const LockedIndex&) = delete;
    ~LockedIndex() {
        unlink(draft_.c_str());
        unlink(lock_.c_str());
    }

    // The draft has the index's age, by which git tells the entries that it cannot trust.
    [[nodiscard]] const std::string& start_draft(std::string_view bytes) const {
        for (const char* ending : {"", ".lock"}) unlink((draft_ + ending).c_str());  // left by a run that was killed
        struct stat status {};
        if (stat(path_.c_str(), &status) != 0) return draft_;
        write_atomically(draft_, bytes);
        const std::array times{modified_at(status), modified_at(status)};
        if (utimensat(AT_FDCWD, draft_.c_str(), times.data(), 0) != 0) fail_from_errno(draft_, "set the time");
        return draft_;
    }

    void commit() const {
        if (access(draft_.c_str(), F_OK) != 0) return;  // there was no index, and nothing to add
        if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail_from_errno(path_, "replace");
    }

private:
    Uninterrupted whole_;
    std::string path_;
    std::string lock_;
    std::string draft_;
};

void update(const Source& source, const IndexFile& index, const FileChanges& changes, const std::string& draft) {
    const Strings ids = write_blobs(source, changes);
    const std::string no_entry = "0 " + std::string(source.layout().id_size * 2, '0');
    std::string lines;
    std::string sparse;
    auto id = ids.begin();
    for (const auto& [path, content] : changes) {
        const size_t old = position_of(index, path);
        const bool executable = old != npos && index.entries[old].kind == EntryKind::executable;
        append(lines, content ? concat(executable ? "100755 " : "100644 ", *id++) : no_entry, "\t", path, nul);
        if (content && old != npos && index.marks[old].sparse) append(sparse, path, nul);
    }
    const Variables in_draft{{"GIT_INDEX_FILE", draft}};
    source.must({"update-index", "-z", "--index-info"}, lines, in_draft);
    // Else a page outside a sparse checkout would look deleted.
    if (!sparse.empty()) source.must({"update-index", "--skip-worktree", "-z", "--stdin"}, sparse, in_draft);
}

void check_result(const IndexFile& before, const IndexFile& after, const FileChanges& changes) {
    const bool kept = std::ranges::all_of(before.entries, [&](const Entry& entry) {
        const size_t now = position_of(after, entry.path);
        return changes.contains(entry.path) || (now != npos && after.entries[now].id == entry.id);
    });
    const bool changed = std::ranges::all_of(changes, [&](const auto& change) {
        return change.second.has_value() == (position_of(after, change.first) != npos);
    });
    if (!kept || !changed) fail("git update-index lost entries");
}

}  // namespace

void Repository::stage(const FileChanges& changes) const {
    if (changes.empty()) return;
    const LockedIndex locked(index_path());
    const LoadedIndex index = load_index(*source_, index_path());
    for (const auto& [path, content] : changes) {
        if (content) check_room(index.content, changes, path);
    }
    const std::string& draft = locked.start_draft(index.file.view());
    try {
        update(*source_, index.content, changes, draft);
        check_result(index.content, load_index(*source_, draft).content, changes);
    } catch (const Error& error) {
        const bool intended = std::ranges::any_of(index.content.marks, [](Marks marks) { return marks.intended; });
        fail(
            "nothing was staged: {}{}", error.what(),
            intended ? "\nan old git cannot do this in a sparse index with `git add -N` files; add those in full" : "");
    }
    locked.commit();
}

}  // namespace luria
