// A file that has not changed since it was staged is read as its blob, so that it has an id to be cached under. That
// takes an lstat, which is spent only on the files that somebody asks about.
#include "git/work_tree.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>

#include "base/error.h"
#include "base/platform.h"
#include "git/survey.h"
#include "git/trees.h"

namespace luria {
namespace {

enum class Origin : uint8_t { unchecked, blob, disk };

StatData stat_data(const struct stat& status) {
    const auto cut = [](auto number) { return static_cast<uint32_t>(number); };
    return {cut(changed_at(status).tv_sec),
            cut(changed_at(status).tv_nsec),
            cut(modified_at(status).tv_sec),
            cut(modified_at(status).tv_nsec),
            cut(status.st_ino),
            cut(status.st_size)};
}

std::pair<uint32_t, uint32_t> time_of(const StatData& data) {
    return {data.modified_seconds, data.modified_nanoseconds};
}

class WorkTree final : public Snapshot {
public:
    explicit WorkTree(SourcePtr source)
        : source_(std::move(source)), top_(open(source_->layout().work.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        if (!top_) fail_from_errno(source_->layout().work, "open the work tree");
        // Asked first: if the index is replaced meanwhile, fewer entries are trusted, not more.
        struct stat status {};
        if (stat(source_->layout().index().c_str(), &status) == 0) index_written_ = time_of(stat_data(status));
        index_ = load_index(*source_, source_->layout().index());
        merge(survey_work_tree(*source_, top_.get(), index_.content));
    }

    [[nodiscard]] std::string_view blob_id(const Entry& entry) const override {
        std::atomic<Origin>& origin = origins_[position_of(entry)];
        // The first answer stands, so that an id and the bytes read under it agree.
        if (Origin known = origin; known == Origin::unchecked) {
            origin.compare_exchange_strong(known, is_as_staged(entry) ? Origin::blob : Origin::disk);
        }
        return origin == Origin::blob ? entry.id : std::string_view();
    }

    [[nodiscard]] Bytes read(const Entry& entry) const override {
        if (!blob_id(entry).empty()) return source_->object(entry.id, entry.path);
        const std::string path(entry.path);
        const Descriptor file(openat(top_.get(), path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (!file) fail_from_errno(path, "read");
        return Bytes(read_all(file.get(), path));
    }

    [[nodiscard]] size_t size_of(const Entry& entry) const override {
        if (!blob_id(entry).empty()) return source_->object_size(entry.id, entry.path);
        struct stat status {};
        if (!look_at(entry, status)) fail_from_errno(entry.path, "read");
        return status.st_size;
    }

    void prefetch(std::span<const Entry* const> wanted) const override {
        if (!source_->is_partial_clone()) return;
        Views ids;
        for (const Entry* entry : wanted) {
            if (entry->is_file() && !blob_id(*entry).empty()) ids.push_back(entry->id);
        }
        source_->prefetch(ids);
    }

private:
    void merge(const Survey& survey) {
        const std::vector<Entry> tracked = std::move(index_.content.entries);
        std::vector<Entry> all;
        all.reserve(tracked.size() + survey.untracked.size());
        origins_ = std::vector<std::atomic<Origin>>(all.capacity());
        const auto add = [&](const Entry& entry, Origin origin) {
            origins_[all.size()].store(origin, std::memory_order_relaxed);
            all.push_back(entry);
        };
        auto other = survey.untracked.begin();
        for (size_t at = 0; at < tracked.size(); ++at) {
            Entry entry = tracked[at];
            const Marks marks = index_.content.marks[at];
            for (; other != survey.untracked.end() && other->path <= entry.path; ++other) add(*other, Origin::disk);
            if (survey.tracked[at] != OnDisk::nothing) {
                entry.kind = kind_now(entry.kind, survey.tracked[at]);
                const bool comparable = marks.has_stat && !marks.intended && entry.kind == tracked[at].kind;
                add(entry, comparable ? Origin::unchecked : Origin::disk);
            } else if (marks.sparse && (all.empty() || all.back().path != entry.path)) {
                add(entry, Origin::blob);
            }
        }
        for (; other != survey.untracked.end(); ++other) add(*other, Origin::disk);
        set_entries(std::move(all));
    }

    EntryKind kind_now(EntryKind staged, OnDisk type) {
        if (type == OnDisk::symlink) return EntryKind::symlink;
        if (type == OnDisk::folder || staged == EntryKind::file || staged == EntryKind::executable) return staged;
        // Where there are no symlinks, git checks one out as a file.
        if (!has_symlinks_) has_symlinks_ = source_->flag_setting("core.symlinks", true);
        return staged == EntryKind::symlink && !*has_symlinks_ ? staged : EntryKind::file;
    }

    [[nodiscard]] size_t position_of(const Entry& entry) const {
        const Entry* first = entries().data();
        const bool is_ours = !std::less()(&entry, first) && std::less()(&entry, first + entries().size());
        return (is_ours ? &entry : find(entry.path)) - first;
    }

    bool look_at(const Entry& entry, struct stat& status) const {
        return fstatat(top_.get(), std::string(entry.path).c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0;
    }

    // A file written in the same tick of the clock as the index may have changed unseen. Git marks one that did with
    // size 0.
    [[nodiscard]] bool is_as_staged(const Entry& entry) const {
        if (entry.kind == EntryKind::submodule) return true;
        const StatData staged = stat_of(entry);
        struct stat status {};
        return staged.size != 0 && time_of(staged) < index_written_ && look_at(entry, status) &&
               stat_data(status) == staged;
    }

    SourcePtr source_;
    Descriptor top_;
    std::pair<uint32_t, uint32_t> index_written_;
    LoadedIndex index_;
    std::optional<bool> has_symlinks_;
    mutable std::vector<std::atomic<Origin>> origins_;
};

}  // namespace

SnapshotPtr work_tree_snapshot(SourcePtr source) {
    return std::make_shared<WorkTree>(std::move(source));
}

}  // namespace luria
