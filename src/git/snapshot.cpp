#include "git/snapshot.h"

#include <algorithm>

#include "base/text.h"

namespace luria {
namespace {

class ChangedSnapshot final : public Snapshot {
public:
    ChangedSnapshot(SnapshotPtr base, FileChanges changes) : base_(std::move(base)), changes_(std::move(changes)) {
        std::vector<Entry> entries;
        std::span<const Entry> rest = base_ ? base_->entries() : std::span<const Entry>();
        entries.reserve(rest.size() + changes_.size());
        for (const auto& [path, content] : changes_) {
            auto next = std::ranges::lower_bound(rest, std::string_view(path), {}, &Entry::path);
            entries.insert(entries.end(), rest.begin(), next);
            if (next != rest.end() && next->path == path) ++next;
            rest = {next, rest.end()};
            if (content) entries.push_back({.path = path});
        }
        entries.insert(entries.end(), rest.begin(), rest.end());
        set_entries(std::move(entries));
    }

    [[nodiscard]] Bytes read(const Entry& entry) const override {
        const Entry* kept = unchanged(entry);
        return kept ? base_->read(*kept) : Bytes(changes_.find(entry.path)->second.value_or(""));
    }

    [[nodiscard]] size_t size_of(const Entry& entry) const override {
        const Entry* kept = unchanged(entry);
        return kept ? base_->size_of(*kept) : Snapshot::size_of(entry);
    }

    [[nodiscard]] std::string_view blob_id(const Entry& entry) const override {
        const Entry* kept = unchanged(entry);
        return kept ? base_->blob_id(*kept) : std::string_view();
    }

    void prefetch(std::span<const Entry* const> wanted) const override {
        std::vector<const Entry*> from_base;
        for (const Entry* entry : wanted) {
            if (const Entry* kept = unchanged(*entry)) from_base.push_back(kept);
        }
        if (base_) base_->prefetch(from_base);
    }

private:
    [[nodiscard]] const Entry* unchanged(const Entry& entry) const {
        return changes_.contains(entry.path) ? nullptr : base_->find(entry.path);
    }

    SnapshotPtr base_;
    FileChanges changes_;
};

}  // namespace

const Entry* Snapshot::find(std::string_view path) const {
    const auto found = std::ranges::lower_bound(entries_, path, {}, &Entry::path);
    return found != entries_.end() && found->path == path ? &*found : nullptr;
}

const Entry* Snapshot::find_file(std::string_view path) const {
    const Entry* entry = find(path);
    return entry && entry->is_file() ? entry : nullptr;
}

std::span<const Entry> Snapshot::below(std::string_view folder) const {
    if (folder.empty()) return entries_;
    const auto first_from = [&](const std::string& path) {
        return std::ranges::lower_bound(entries_, std::string_view(path), {}, &Entry::path);
    };
    return {first_from(concat(folder, "/")), first_from(concat(folder, "0"))};  // `0` is the byte after `/`
}

std::optional<Bytes> Snapshot::read_path(std::string_view path) const {
    const Entry* entry = find_file(path);
    return entry ? std::optional(read(*entry)) : std::nullopt;
}

SnapshotPtr with_changes(SnapshotPtr base, FileChanges changes) {
    return std::make_shared<ChangedSnapshot>(std::move(base), std::move(changes));
}

std::vector<Difference> differences(const Snapshot& before, const Snapshot& after) {
    std::vector<Difference> found;
    const auto old_entries = before.entries();
    auto old = old_entries.begin();
    for (const Entry& entry : after.entries()) {
        for (; old != old_entries.end() && old->path < entry.path; ++old) found.push_back({&*old, nullptr});
        if (old == old_entries.end() || old->path != entry.path) {
            found.push_back({nullptr, &entry});
            continue;
        }
        const std::string_view id = after.blob_id(entry);
        if (old->kind != entry.kind || id.empty() || id != before.blob_id(*old)) found.push_back({&*old, &entry});
        ++old;
    }
    for (; old != old_entries.end(); ++old) found.push_back({&*old, nullptr});
    return found;
}

}  // namespace luria
