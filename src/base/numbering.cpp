#include "base/numbering.h"

#include <cstring>
#include <new>
#include <utility>

#include "base/hash.h"

namespace luria {

Numbering::Head Numbering::head_at(size_t offset) const {
    Head head{};
    std::memcpy(&head, entries_.data() + offset, sizeof head);
    return head;
}

std::string_view Numbering::text_at(size_t offset) const {
    return {entries_.data() + offset + sizeof(Head), head_at(offset).size};
}

size_t Numbering::slot_of(std::string_view text) const {
    const size_t mask = slots_.size() - 1;
    size_t slot = hash(text) & mask;
    while (slots_[slot] != none && text_at(slots_[slot]) != text) slot = (slot + 1) & mask;
    return slot;
}

uint32_t Numbering::find(std::string_view text) const {
    const uint32_t offset = slots_[slot_of(text)];
    return offset == none ? none : head_at(offset).number;
}

uint32_t Numbering::add(std::string_view text, size_t number) {
    if (2 * count_ >= slots_.size()) {
        for (const uint32_t offset : std::exchange(slots_, std::vector<uint32_t>(4 * slots_.size(), none))) {
            if (offset != none) slots_[slot_of(text_at(offset))] = offset;
        }
    }
    uint32_t& offset = slots_[slot_of(text)];
    if (offset == none) {
        if (entries_.size() >= none) throw std::bad_alloc();
        offset = static_cast<uint32_t>(entries_.size());
        const Head head{static_cast<uint32_t>(text.size()), static_cast<uint32_t>(number)};
        entries_.append(reinterpret_cast<const char*>(&head), sizeof head).append(text);
        ++count_;
    }
    return head_at(offset).number;
}

}  // namespace luria
