#pragma once

#include <tsl/robin_map.h>

#include <string_view>

#include "base/hash.h"

namespace luria {

struct TextHash {
    size_t operator()(std::string_view text) const { return hash(text); }
};

// A flat hash table for hot paths. It does not own its keys.
template <class Value>
using Lookup = tsl::robin_map<std::string_view, Value, TextHash, std::equal_to<>,
                              std::allocator<std::pair<std::string_view, Value>>, true>;

// The value under `key`, or a default one (null, for pointers).
template <class Value>
Value look_up(const Lookup<Value>& table, std::string_view key) {
    const auto found = table.find(key);
    return found == table.end() ? Value() : found->second;
}

}  // namespace luria
