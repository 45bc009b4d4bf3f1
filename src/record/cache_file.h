// The cache's one file format: a hash table of byte strings that is used in place, once mapped.
//
//   slot count, then slots of (offset, size), then the records: checksum, key size, key, value
//
// Each record has a checksum of its own, so a reader pays only for what it uses, and any damage, to the table or to a
// record, reads as a miss.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace luria {

class CacheRecord {
public:
    CacheRecord() = default;
    explicit CacheRecord(std::string_view bytes) : bytes_(bytes) {}
    static std::string make(std::string_view key, std::string_view value);

    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    [[nodiscard]] std::string_view key() const;
    [[nodiscard]] std::string_view value() const;
    [[nodiscard]] bool is_sound() const;

private:
    std::string_view bytes_;
};

class CacheTable {
public:
    CacheTable() = default;
    explicit CacheTable(std::string_view file);

    [[nodiscard]] std::optional<CacheRecord> find(std::string_view key) const;
    // Those that are sound, in the order in which they were written.
    [[nodiscard]] std::vector<CacheRecord> records() const;

    // A file of the first record with each key, up to about `budget` bytes.
    static std::string write(std::span<const CacheRecord> records, size_t budget);

private:
    [[nodiscard]] std::string_view bytes_in(size_t slot) const;

    std::string_view file_;
    size_t slots_ = 0;
};

}  // namespace luria
