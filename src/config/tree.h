// A config file as one ordered tree with line numbers, whatever its syntax, so that each key is read by one piece of
// code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "config/config.h"

namespace luria {

// The largest public config has 100 KB, 4,000 values and a depth of 8.
inline constexpr size_t max_config_size = size_t{4} << 20U;
inline constexpr size_t max_config_depth = 64;
inline constexpr size_t max_config_values = 500'000;
// Of any table but a vocabulary: schemes, fields, patterns.
inline constexpr size_t max_config_members = 1000;

struct Node {
    // YAML's unquoted scalars are `plain`: what they mean depends on what the key expects.
    enum class Kind : uint8_t { null, text, plain, boolean, number, date, list, table };

    Kind kind = Kind::null;
    int line = 0;
    bool anchored = false;  // it may be there only to be merged in elsewhere
    std::string key;        // in a table
    std::string text;
    std::vector<Node> children;
    // The keys that were looked for in this table. Any other key is unknown.
    mutable Views asked;
};

// Both throw "`file`:line: cause".
Node parse_toml(std::string_view text, std::string_view file);
// Aliases and merge keys are expanded. Of a repeated key the last value counts, as it does in Python Luria.
Node parse_yaml(std::string_view text, std::string_view file, std::vector<ConfigWarning>& warnings);

}  // namespace luria
