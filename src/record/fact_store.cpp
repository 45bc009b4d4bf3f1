#include "record/fact_store.h"

#include <deque>

#include "base/error.h"
#include "base/lookup.h"
#include "base/pmap.h"
#include "record/cache_file.h"

namespace luria {
namespace {

// Scanning costs about as much for each file as for this many bytes, and writing the cache costs a small fixed
// time and a fiftieth of what scanning as many bytes would. So a small change is scanned again and again instead.
constexpr size_t cost_of_a_file = 2048;
constexpr size_t cost_of_saving = size_t{48} << 10U;
constexpr size_t saved_bytes_per_scanned = 50;
// Room for the facts of other branches, beyond twice what this run used.
constexpr size_t spare_bytes = size_t{2} << 20U;
constexpr size_t configs_kept = 3;

}  // namespace

struct Scanned {
    std::string record;
    size_t cost = 0;
};

// The facts of one record under one lexicon.
struct FactStore::Shelf {
    std::string family;
    std::string key;
    Bytes file;
    CacheTable table;
    std::deque<std::vector<Scanned>> scanned;
    Lookup<CacheRecord> fresh;
    std::vector<CacheRecord> used;
    size_t unsaved_cost = 0;

    [[nodiscard]] std::optional<CacheRecord> find(std::string_view wanted) const {
        const auto found = fresh.find(wanted);
        return found != fresh.end() ? found->second : table.find(wanted);
    }
};

FactStore::FactStore(Cache cache) : cache_(std::move(cache)) {}

FactStore::~FactStore() = default;

void FactStore::fill(std::span<File> files, const Snapshot& snapshot, const Lexicon& lexicon, const std::string& root) {
    if (files.empty()) return;
    const std::string key = lexicon.key();
    std::unique_ptr<Shelf>& slot = shelves_[concat(root, "/", key)];
    if (!slot) {
        slot = std::make_unique<Shelf>(Shelf{concat("facts ", root), key});
        slot->file = cache_.read({slot->family, configs_kept}, key);
        slot->table = CacheTable(slot->file.view());
    }
    Shelf& shelf = *slot;

    const auto key_of = [&](const File& file) {
        const std::string_view id = snapshot.blob_id(*file.entry);
        return id.empty() ? std::string() : concat(id, file.reading.key());
    };
    const auto recall = [&](File& file) {
        const CacheRecord record = shelf.find(key_of(file)).value_or(CacheRecord());
        if (!record.bytes().empty()) file.facts = unpack_facts(record.value());
        return record;
    };
    const bool knows_any = !shelf.fresh.empty() || !shelf.file.view().empty();
    const auto recalled =
        knows_any ? pmap(recall, files, {.items_per_thread = 512}) : std::vector<CacheRecord>(files.size());

    std::vector<File*> missing;
    std::vector<const Entry*> wanted;
    for (size_t at = 0; at < files.size(); ++at) {
        if (recalled[at].bytes().empty()) {
            missing.push_back(&files[at]);
            wanted.push_back(files[at].entry);
        } else {
            shelf.used.push_back(recalled[at]);
        }
    }
    if (missing.empty()) return;

    snapshot.prefetch(wanted);
    const auto scan_file = [&](File* file) {
        const std::string file_key = key_of(*file);
        const bool too_large = file->reading.if_small && snapshot.size_of(*file->entry) > max_citing_size;
        const Bytes bytes = too_large ? Bytes() : snapshot.read(*file->entry);
        try {
            Scanned result{CacheRecord::make(file_key, scan(bytes.view(), file->reading, lexicon)),
                           bytes.view().size() + cost_of_a_file};
            result.record.reserve(sizeof(std::string));  // on the heap, so that moving it moves no byte
            file->facts = unpack_facts(CacheRecord(result.record).value());
            return result;
        } catch (const Error& problem) {
            fail("{}: {}", file->path, problem.what());
        }
    };
    shelf.fresh.reserve(shelf.fresh.size() + missing.size());
    for (const Scanned& result : shelf.scanned.emplace_back(pmap(scan_file, missing, {.items_per_thread = 8}))) {
        const CacheRecord record(result.record);
        if (record.key().empty()) continue;
        shelf.fresh.emplace(record.key(), record);
        shelf.used.push_back(record);
        shelf.unsaved_cost += result.cost;
    }
}

void FactStore::save() const {
    if (!cache_.is_writable()) return;
    for (const auto& [name, shelf] : shelves_) {
        if (shelf->unsaved_cost < cost_of_saving + shelf->file.view().size() / saved_bytes_per_scanned) continue;
        std::vector<CacheRecord> records = shelf->used;
        size_t used_bytes = 0;
        for (const CacheRecord& record : records) used_bytes += record.bytes().size();
        std::ranges::copy(shelf->table.records(), std::back_inserter(records));
        cache_.write({shelf->family, configs_kept}, shelf->key,
                     CacheTable::write(records, 2 * used_bytes + spare_bytes));
    }
}

}  // namespace luria
