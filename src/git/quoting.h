#pragma once

#include <string>
#include <string_view>

namespace luria {

// Removes a field from the start of `text`: a name that git has C-quoted, or else all up to one of the `separators`.
std::string take_field(std::string_view& text, std::string_view separators);

}  // namespace luria
