#pragma once

#include <string_view>

#include "config/config.h"

namespace luria {

// The most nodes in one pattern. Real ones have three or four.
inline constexpr size_t max_pattern_nodes = 32;

// Reads the subset of Cypher that `patterns` take, and checks each label, hop and property against the config's
// schemes. Throws the cause.
Pattern parse_pattern(std::string_view text, const Config& config);

}  // namespace luria
