// Git itself writes the index, so every extension survives, and its lock makes the change all or nothing.
#include <unistd.h>

#include "base/error.h"
#include "base/paths.h"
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

}  // namespace

void Repository::stage(const FileChanges& changes) const {
    if (changes.empty()) return;
    const std::string lock = index_path() + ".lock";
    if (access(lock.c_str(), F_OK) == 0) {
        fail("{}: another git process holds this lock on the index; if none is running, delete the file", lock);
    }
    const LoadedIndex loaded = load_index(*source_);
    const IndexFile& index = loaded.content;
    for (const auto& [path, content] : changes) {
        if (content) check_room(index, changes, path);
    }
    const Strings ids = write_blobs(*source_, changes);
    const std::string no_entry = "0 " + std::string(source_->layout().id_size * 2, '0');
    std::string lines;
    std::string sparse;
    auto id = ids.begin();
    for (const auto& [path, content] : changes) {
        const size_t old = position_of(index, path);
        const bool executable = old != npos && index.entries[old].kind == EntryKind::executable;
        append(lines, content ? concat(executable ? "100755 " : "100644 ", *id++) : no_entry, "\t", path, nul);
        if (content && old != npos && index.marks[old].sparse) append(sparse, path, nul);
    }
    // These forms of update-index do not find their way in a sparse index. The next command makes it sparse again.
    source_->must({"-c", "index.sparse=false", "update-index", "-z", "--index-info"}, lines);
    // Else a page outside a sparse checkout would look deleted.
    if (!sparse.empty())
        source_->must({"-c", "index.sparse=false", "update-index", "--skip-worktree", "-z", "--stdin"}, sparse);
}

}  // namespace luria
