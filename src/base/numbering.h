// Texts to small numbers, for the two tables in which every link and citation is looked up. Those lookups wait on
// memory, so a slot holds 96 bits of the text's digest instead of pointing at the text, and one fetch settles it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace luria {

class Numbering {
public:
    static constexpr uint32_t none = UINT32_MAX;

    // Makes room for that many texts in all.
    void reserve(size_t count);
    // Keeps the number that the text has, if it has one, and gives that.
    uint32_t add(std::string_view text, size_t number);
    [[nodiscard]] uint32_t find(std::string_view text) const;

private:
    struct Slot {
        uint64_t low = 0;
        uint32_t high = 0;
        uint32_t number = none;
    };
    static Slot slot_for(std::string_view text);
    // Where that digest is, or else the free slot where it belongs.
    [[nodiscard]] size_t position_of(const Slot& wanted) const;

    std::vector<Slot> slots_ = std::vector<Slot>(2);
    size_t count_ = 0;
};

}  // namespace luria
