#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "scan/facts.h"
#include "scan/lines.h"

namespace luria {

inline constexpr size_t max_yaml_depth = 64;
// How many bytes aliases may repeat in one frontmatter.
inline constexpr size_t max_alias_bytes = size_t{1} << 20U;

struct YamlValue {
    Shape shape = Shape::scalar;
    Strings values;       // as in WrittenField
    Span span;            // with its quotes, brackets or `>-`
    bool quoted = false;  // a scalar in quotes or a block
    bool flow = false;    // a collection in brackets or braces
};

struct YamlField : YamlValue {
    std::string name;
    Span key;
};

// Offsets count from the start of the file.
struct Frontmatter {
    Header state = Header::absent;
    Span yaml;        // between the two rules
    size_t body = 0;  // where the rest starts, after any BOM
    std::vector<YamlField> fields;
    std::string problem;
    size_t problem_at = 0;
};

Frontmatter read_frontmatter(std::string_view text);

}  // namespace luria
