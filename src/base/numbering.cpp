#include "base/numbering.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <utility>

namespace luria {

Numbering::Slot Numbering::slot_for(std::string_view text) {
    const XXH128_hash_t sum = XXH3_128bits(text.data(), text.size());
    return {sum.low64, static_cast<uint32_t>(sum.high64)};
}

size_t Numbering::position_of(const Slot& wanted) const {
    const size_t mask = slots_.size() - 1;
    size_t at = wanted.low & mask;
    while (slots_[at].number != none && (slots_[at].low != wanted.low || slots_[at].high != wanted.high))
        at = (at + 1) & mask;
    return at;
}

void Numbering::reserve(size_t count) {
    if (2 * count <= slots_.size()) return;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * count)))) {
        if (slot.number != none) slots_[position_of(slot)] = slot;
    }
}

[[gnu::flatten]] uint32_t Numbering::find(std::string_view text) const {
    return slots_[position_of(slot_for(text))].number;
}

uint32_t Numbering::add(std::string_view text, size_t number) {
    reserve(count_ + 1);
    const Slot wanted = slot_for(text);
    Slot& slot = slots_[position_of(wanted)];
    if (slot.number == none) {
        slot = {wanted.low, wanted.high, static_cast<uint32_t>(number)};
        ++count_;
    }
    return slot.number;
}

}  // namespace luria
