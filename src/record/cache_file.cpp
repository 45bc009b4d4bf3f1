#include "record/cache_file.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/hash.h"
#include "scan/packed.h"

namespace luria {
namespace {

struct Slot {
    uint32_t offset = 0;
    uint32_t size = 0;
};

constexpr size_t checksum_size = sizeof(uint64_t);
constexpr size_t head_size = sizeof(uint64_t);
constexpr size_t max_probes = 64;
constexpr size_t max_file_bytes = size_t{2} << 30U;  // offsets have 32 bits

template <class Value>
Value load(std::string_view bytes, size_t at) {
    Value value{};
    if (at + sizeof value <= bytes.size()) std::memcpy(&value, bytes.data() + at, sizeof value);
    return value;
}

template <class Value>
void store(std::string& bytes, size_t at, Value value) {
    std::memcpy(bytes.data() + at, &value, sizeof value);
}

std::string_view after_checksum(std::string_view bytes) {
    return bytes.substr(std::min(checksum_size, bytes.size()));
}

size_t slot_offset(size_t slot) {
    return head_size + slot * sizeof(Slot);
}

}  // namespace

std::string CacheRecord::make(std::string_view key, std::string_view value) {
    std::string bytes;
    bytes.reserve(checksum_size + 1 + key.size() + value.size());
    bytes.resize(checksum_size);
    pack(bytes, key);
    bytes += value;
    store(bytes, 0, hash(after_checksum(bytes)));
    return bytes;
}

std::string_view CacheRecord::key() const {
    std::string_view rest = after_checksum(bytes_);
    std::string_view key;
    unpack(rest, key);
    return key;
}

std::string_view CacheRecord::value() const {
    const std::string_view before = key();
    return bytes_.substr(before.data() + before.size() - bytes_.data());
}

bool CacheRecord::is_sound() const {
    return bytes_.size() > checksum_size && load<uint64_t>(bytes_, 0) == hash(after_checksum(bytes_));
}

CacheTable::CacheTable(std::string_view file) : file_(file), slots_(load<uint64_t>(file, 0)) {
    if (!std::has_single_bit(slots_) || slots_ > file.size() / sizeof(Slot)) slots_ = 0;
}

std::string_view CacheTable::bytes_in(size_t slot) const {
    const auto [offset, size] = load<Slot>(file_, slot_offset(slot & (slots_ - 1)));
    return file_.substr(std::min<size_t>(offset, file_.size()), size);
}

std::optional<CacheRecord> CacheTable::find(std::string_view key) const {
    const size_t first = hash(key);
    for (size_t probe = 0; probe < std::min(slots_, max_probes); ++probe) {
        const CacheRecord record(bytes_in(first + probe));
        if (record.bytes().empty()) break;
        if (record.key() == key) return record.is_sound() ? std::optional(record) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<CacheRecord> CacheTable::records() const {
    std::vector<CacheRecord> found;
    size_t room = file_.size();  // damaged slots could all claim the whole file
    for (size_t slot = 0; slot < slots_; ++slot) {
        const CacheRecord record(bytes_in(slot));
        if (record.bytes().size() > room) break;
        room -= record.bytes().size();
        if (record.is_sound()) found.push_back(record);
    }
    std::ranges::sort(found, {}, [](const CacheRecord& record) { return record.bytes().data(); });
    return found;
}

std::string CacheTable::write(std::span<const CacheRecord> records, size_t budget) {
    const size_t slots = std::bit_ceil(records.size() * 3 + 1);
    size_t total = 0;
    for (const CacheRecord& record : records) total += record.bytes().size();
    budget = slot_offset(slots) + std::min({budget, total, max_file_bytes});
    std::string file;
    file.reserve(budget);
    file.resize(slot_offset(slots));
    store<uint64_t>(file, 0, slots);
    for (const CacheRecord& record : records) {
        if (file.size() + record.bytes().size() > budget) continue;
        const CacheTable table(file);
        size_t slot = hash(record.key());
        while (!table.bytes_in(slot).empty() && CacheRecord(table.bytes_in(slot)).key() != record.key()) ++slot;
        if (!table.bytes_in(slot).empty()) continue;
        store(file, slot_offset(slot & (slots - 1)),
              Slot{static_cast<uint32_t>(file.size()), static_cast<uint32_t>(record.bytes().size())});
        file += record.bytes();
    }
    return file;
}

}  // namespace luria
