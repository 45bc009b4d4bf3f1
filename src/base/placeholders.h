// Templates as Luria's configs write them, a subset of Python's format strings:
// `{name}`, `{name[0]}`, `{name:.4}` (the first characters), `{name:03d}` (padded), and `{{` for a brace.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luria {

struct Placeholder {
    std::string_view name;
    std::optional<int> index;  // negative counts from the end
    std::string_view format;
};

// Nothing if a brace is unmatched or an index is no number.
std::optional<std::vector<Placeholder>> placeholders_of(std::string_view pattern);

using PlaceholderValue = std::function<std::optional<std::string>(const Placeholder&)>;

// `value_of` applies the index, and this the format. Nothing if a value is missing or does not suit its format.
std::optional<std::string> fill(std::string_view pattern, const PlaceholderValue& value_of);

}  // namespace luria
