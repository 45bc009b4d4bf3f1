// The one way in which the record is read: a sorted list of paths, and their bytes on request.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.h"

namespace luria {

enum class EntryKind : uint8_t { file, executable, symlink, submodule };

struct Entry {
    std::string_view path;
    // The raw object id that git has for the path; empty if it has none. See Snapshot::blob_id.
    std::string_view id;
    EntryKind kind = EntryKind::file;

    // Symlinks and submodules can be linked to, but are never read or written through.
    [[nodiscard]] bool is_file() const { return kind == EntryKind::file || kind == EntryKind::executable; }
};

// Any thread may call any member.
class Snapshot {
public:
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;
    virtual ~Snapshot() = default;

    // Sorted by the bytes of the path.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] const Entry* find(std::string_view path) const;
    // Null also for a symlink or submodule.
    [[nodiscard]] const Entry* find_file(std::string_view path) const;
    // Everything under `folder`, at any depth.
    [[nodiscard]] std::span<const Entry> below(std::string_view folder) const;

    // Throws an Error that names the path, also past max_file_size.
    [[nodiscard]] virtual Bytes read(const Entry& entry) const = 0;
    [[nodiscard]] std::optional<Bytes> read_path(std::string_view path) const;
    // The size that `read` would give, without the cost of reading.
    [[nodiscard]] virtual size_t size_of(const Entry& entry) const { return read(entry).view().size(); }
    // The id of the blob that `read` gives, or empty if it gives bytes that git has not stored, such as an edited
    // file in the work tree. Equal ids mean equal bytes.
    [[nodiscard]] virtual std::string_view blob_id(const Entry& entry) const { return entry.id; }
    // Announces reads, so that a source which must ask git can do so in one batch.
    virtual void prefetch(std::span<const Entry* const> /*wanted*/) const {}

protected:
    Snapshot() = default;
    void set_entries(std::vector<Entry> sorted) { entries_ = std::move(sorted); }

private:
    std::vector<Entry> entries_;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

// Path to new content, or to nothing for a deletion.
using FileChanges = std::map<std::string, std::optional<std::string>, std::less<>>;

// `base` as it would be after `changes`. With no base it is a repository in memory, which is how tests get one.
SnapshotPtr with_changes(SnapshotPtr base, FileChanges changes);

// One path in two snapshots. A side is null where the path is absent.
struct Difference {
    const Entry* before;
    const Entry* after;
};

// The paths that differ in presence, kind or blob id, in order.
std::vector<Difference> differences(const Snapshot& before, const Snapshot& after);

}  // namespace luria
