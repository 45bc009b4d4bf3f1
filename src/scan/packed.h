// Facts live as compact bytes, the same in memory and in the cache, so that using a cached file's facts costs no more
// than pointing at them. A struct takes part by listing its members in `each_member`; a List decodes as it is walked.
// Reading never leaves the bytes, whatever they hold.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "catalogue/finding.h"

namespace luria {

template <class Item>
class List;

template <class Value>
concept Number = std::is_integral_v<Value> || std::is_enum_v<Value>;

template <class Value>
concept Packable = requires {
    typename Value::packable;
};

// Seven bits a byte, low bits first.
template <Number Value>
void pack(std::string& out, Value value) {
    auto rest = static_cast<uint32_t>(value);
    for (; rest >= 0x80U; rest >>= 7U) out += static_cast<char>(rest | 0x80U);
    out += static_cast<char>(rest);
}

inline void pack(std::string& out, std::string_view text) {
    pack(out, text.size());
    out += text;
}

inline void pack(std::string& out, const Place& place) {
    for (const uint32_t number : {place.line, place.column, place.length}) pack(out, number);
}

template <class Item>
void pack(std::string& out, const List<Item>& list) {
    pack(out, list.bytes());
}

template <Packable Value>
void pack(std::string& out, const Value& value) {
    Value::each_member(value, [&](const auto&... member) { (pack(out, member), ...); });
}

template <Number Value>
inline void unpack(std::string_view& in, Value& value) {
    if (!in.empty() && static_cast<uint8_t>(in.front()) < 0x80U) [[likely]] {
        value = static_cast<Value>(static_cast<uint8_t>(in.front()));
        in.remove_prefix(1);
        return;
    }
    uint32_t number = 0;
    for (unsigned shift = 0; shift < 32 && !in.empty(); shift += 7) {
        const auto byte = static_cast<uint8_t>(in.front());
        in.remove_prefix(1);
        number |= (byte & 0x7FU) << shift;
        if (byte < 0x80U) break;
    }
    value = static_cast<Value>(number);
}

inline void unpack(std::string_view& in, std::string_view& text) {
    size_t size = 0;
    unpack(in, size);
    text = {in.data(), std::min(size, in.size())};
    in.remove_prefix(text.size());
}

inline void unpack(std::string_view& in, std::string& text) {
    std::string_view view;
    unpack(in, view);
    text = view;
}

inline void unpack(std::string_view& in, Place& place) {
    unpack(in, place.line);
    unpack(in, place.column);
    unpack(in, place.length);
}

template <class Item>
inline void unpack(std::string_view& in, List<Item>& list) {
    std::string_view bytes;
    unpack(in, bytes);
    list = List<Item>(bytes);
}

template <Packable Value>
inline void unpack(std::string_view& in, Value& value) {
    Value::each_member(value, [&](auto&... member) { (unpack(in, member), ...); });
}

// Items that `pack` wrote one after another. It owns nothing, and its items point into the same bytes.
template <class Item>
class List {
public:
    class Iterator {
    public:
        using value_type = Item;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(std::string_view bytes) : rest_(bytes) { ++*this; }

        Item operator*() const { return item_; }
        // Decoding is a tenth of a cached run, and only inlined does it stay in registers.
        [[gnu::flatten]] Iterator& operator++() {
            done_ = rest_.empty();
            std::string_view rest = rest_;
            if (!done_) unpack(rest, item_);
            rest_ = rest;
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return done_; }

    private:
        std::string_view rest_;
        Item item_{};
        bool done_ = true;
    };

    List() = default;
    explicit List(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] Iterator begin() const { return Iterator(bytes_); }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    [[nodiscard]] bool empty() const { return bytes_.empty(); }
    // A default item if the list is empty.
    [[nodiscard]] Item front() const { return *begin(); }
    [[nodiscard]] std::string_view bytes() const { return bytes_; }

    [[nodiscard]] std::vector<Item> all() const {
        std::vector<Item> items;
        for (const Item& item : *this) items.push_back(item);
        return items;
    }

private:
    std::string_view bytes_;
};

// The bytes of a List of `items`.
template <class Range>
std::string packed(const Range& items) {
    std::string bytes;
    for (const auto& item : items) pack(bytes, item);
    return bytes;
}

}  // namespace luria
