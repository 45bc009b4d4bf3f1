// A commit and its parent, or the index and HEAD, share nearly all their trees. So a snapshot remembers its trees'
// ids, and one that is made `like` it copies the entries below every equal tree instead of reading them.
#include "git/trees.h"

#include <mutex>

#include "base/error.h"
#include "base/paths.h"

namespace luria {
namespace {

// A few small trees that name each other many times can stand for billions of files.
constexpr size_t max_listing_size = size_t{1} << 30U;
constexpr size_t cost_of_an_item = 128;
constexpr size_t max_depth = 1024;

using TreeIds = Lookup<std::string_view>;

class StoredSnapshot : public Snapshot {
public:
    [[nodiscard]] Bytes read(const Entry& entry) const override { return source_->object(entry.id, entry.path); }
    [[nodiscard]] size_t size_of(const Entry& entry) const override {
        return source_->object_size(entry.id, entry.path);
    }

    void prefetch(std::span<const Entry* const> wanted) const override {
        if (!source_->is_partial_clone()) return;
        Views ids;
        for (const Entry* entry : wanted) {
            if (entry->is_file()) ids.push_back(entry->id);
        }
        source_->prefetch(ids);
    }

    // A snapshot that is known to have the tree `id` at `folder`, or null.
    [[nodiscard]] virtual const Snapshot* holder_of(std::string_view folder, std::string_view id) const = 0;

protected:
    explicit StoredSnapshot(SourcePtr source) : source_(std::move(source)) {}
    [[nodiscard]] Source& source() const { return *source_; }

private:
    SourcePtr source_;
};

// Git checks out no such name, so it is no file of anybody's record.
bool is_usable_name(std::string_view name) {
    return !name.empty() && name != "." && name != ".." && name.find('/') == npos && !equal_ignoring_case(name, ".git");
}

class TreeWalk {
public:
    TreeWalk(Source& source, const StoredSnapshot* like, Arena& arena, std::vector<Entry>& out)
        : source_(source), like_(like), arena_(arena), out_(out) {}

    // Gives the ids of the trees that it met.
    TreeIds run(std::string_view id, std::string_view folder) {
        const auto first = static_cast<std::ptrdiff_t>(out_.size());
        descend(id, folder, 0);
        if (sorted_) return std::move(trees_);
        std::ranges::stable_sort(out_.begin() + first, out_.end(), {}, &Entry::path);
        const auto same = [](const Entry& a, const Entry& b) { return a.path == b.path; };
        out_.erase(std::unique(out_.begin() + first, out_.end(), same), out_.end());
        return {};
    }

private:
    void descend(std::string_view id, std::string_view folder, size_t depth) {  // NOLINT(misc-no-recursion)
        if (depth > max_depth) fail("a commit's folders nest more than {} deep", max_depth);
        if (!trees_.emplace(folder, id).second) sorted_ = false;
        if (const Snapshot* holder = like_ ? like_->holder_of(folder, id) : nullptr) {
            add(holder->below(folder));
            return;
        }
        const Bytes tree = source_.object(id, folder.empty() ? "." : folder);
        for (std::string_view rest = tree.view(); !rest.empty();) {
            const TreeItem item = take_tree_item(rest, id.size(), folder);
            if (!is_usable_name(item.name)) continue;
            const Entry entry = keep(folder, item);
            if (is_tree_mode(item.mode)) {
                descend(entry.id, entry.path, depth + 1);
            } else {
                add({&entry, 1});
            }
        }
    }

    Entry keep(std::string_view folder, const TreeItem& item) {
        scratch_.assign(item.id);
        append(scratch_, folder, folder.empty() ? "" : "/", item.name);
        spend(scratch_.size());
        const std::string_view kept = arena_.keep(scratch_);
        return {kept.substr(item.id.size()), kept.substr(0, item.id.size()), kind_of_mode(item.mode)};
    }

    void add(std::span<const Entry> entries) {
        spend(entries.size() * cost_of_an_item);
        if (!out_.empty() && !entries.empty() && entries.front().path <= out_.back().path) sorted_ = false;
        out_.insert(out_.end(), entries.begin(), entries.end());
    }

    void spend(size_t bytes) {
        spent_ += bytes;
        if (spent_ > max_listing_size) fail("a commit's list of files is over the limit of 1 GiB (some 5 million)");
    }

    Source& source_;
    const StoredSnapshot* like_;
    Arena& arena_;
    std::vector<Entry>& out_;
    TreeIds trees_;
    std::string scratch_;
    size_t spent_ = 0;
    bool sorted_ = true;
};

class CommitSnapshot final : public StoredSnapshot {
public:
    CommitSnapshot(SourcePtr from, const std::string& commit, const SnapshotPtr& like)
        : StoredSnapshot(std::move(from)), like_(std::dynamic_pointer_cast<const StoredSnapshot>(like)) {
        std::vector<Entry> found;
        constexpr size_t spare = 256;
        if (like_) found.reserve(like_->entries().size() + spare);
        trees_ = TreeWalk(source(), like_.get(), arena_, found).run(arena_.keep(tree_of_commit(source(), commit)), "");
        set_entries(std::move(found));
    }

    [[nodiscard]] const Snapshot* holder_of(std::string_view folder, std::string_view id) const override {
        if (look_up(trees_, folder) == id) return this;
        return like_ ? like_->holder_of(folder, id) : nullptr;
    }

private:
    std::shared_ptr<const StoredSnapshot> like_;
    Arena arena_;
    TreeIds trees_;
};

class IndexSnapshot final : public StoredSnapshot {
public:
    IndexSnapshot(SourcePtr from, LoadedIndex index) : StoredSnapshot(std::move(from)), index_(std::move(index)) {
        std::vector<Entry>& listed = index_.content.entries;
        const std::vector<Marks>& marks = index_.content.marks;
        if (std::ranges::any_of(marks, [](Marks mark) { return mark.intended; })) {
            std::erase_if(listed, [&](const Entry& entry) { return marks[&entry - listed.data()].intended; });
        }
        set_entries(std::move(listed));
    }

    [[nodiscard]] const Snapshot* holder_of(std::string_view folder, std::string_view id) const override {
        std::call_once(parsed_, [&] {
            parse_cached_trees(index_.content.trees, id.size(), [&](std::string_view path, std::string_view tree) {
                trees_.emplace(folders_.keep(path), tree);
            });
        });
        return look_up(trees_, folder) == id ? this : nullptr;
    }

private:
    LoadedIndex index_;
    mutable std::once_flag parsed_;
    mutable Arena folders_;
    mutable TreeIds trees_;
};

}  // namespace

// An item is `MODE NAME\0ID`, with the mode in octal.
TreeItem take_tree_item(std::string_view& tree, size_t id_size, std::string_view folder) {
    unsigned mode = 0;
    size_t space = 0;
    for (; is_digit(peek(tree, space)); ++space) mode = mode * 8 + (tree[space] - '0');
    const size_t end = tree.find('\0', space);
    if (peek(tree, space) != ' ' || end == npos || tree.size() - end <= id_size) {
        fail("{}/: the folder's git object is damaged", folder.empty() ? "." : folder);
    }
    const TreeItem item{slice(tree, space + 1, end), tree.substr(end + 1, id_size), mode};
    tree.remove_prefix(end + 1 + id_size);
    return item;
}

std::string tree_of_commit(Source& source, const std::string& commit) {
    const Bytes object = source.object(from_hex(commit), "a commit");
    std::string_view text = object.view();
    const std::string_view line = take_line(text);
    constexpr std::string_view label = "tree ";
    if (!line.starts_with(label) || line.size() != label.size() + commit.size()) fail("commit {} is damaged", commit);
    return from_hex(line.substr(label.size()));
}

void list_tree(Source& source, std::string_view id, std::string_view folder, Arena& arena, std::vector<Entry>& out) {
    TreeWalk(source, nullptr, arena, out).run(id, folder);
}

SnapshotPtr index_snapshot(SourcePtr source, LoadedIndex index) {
    return std::make_shared<IndexSnapshot>(std::move(source), std::move(index));
}

SnapshotPtr commit_snapshot(SourcePtr source, const std::string& commit, const SnapshotPtr& like) {
    return std::make_shared<CommitSnapshot>(std::move(source), commit, like);
}

}  // namespace luria
