// Texts to small numbers, for the two tables in which every link and citation is looked up. Those lookups wait on
// memory, so this keeps its own copy of the keys, close together: it is a quarter of the size of a Lookup with its
// keys, and fits the processor's cache for the largest real records.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace luria {

class Numbering {
public:
    static constexpr uint32_t none = UINT32_MAX;

    // Keeps the number that the text has, if it has one, and gives that.
    uint32_t add(std::string_view text, size_t number);
    [[nodiscard]] uint32_t find(std::string_view text) const;

private:
    struct Head {
        uint32_t size;
        uint32_t number;
    };
    [[nodiscard]] Head head_at(size_t offset) const;
    [[nodiscard]] std::string_view text_at(size_t offset) const;
    // Where the text is, or else the free slot where it belongs.
    [[nodiscard]] size_t slot_of(std::string_view text) const;

    std::string entries_;  // each a Head, then its text
    std::vector<uint32_t> slots_ = std::vector<uint32_t>(256, none);
    size_t count_ = 0;
};

}  // namespace luria
