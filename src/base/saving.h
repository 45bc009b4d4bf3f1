// Rare ways to save a text, which the scanners do not read as they are.
#pragma once

#include <string>
#include <string_view>

namespace luria {

// Whether it starts with a byte order mark of UTF-16, as what Windows PowerShell writes does.
bool is_utf16(std::string_view text);
// Whether it is that, or has a line that ends in a carriage return alone.
bool is_saved_oddly(std::string_view text);
// As UTF-8, with a line feed for each lone carriage return.
std::string with_usual_saving(std::string_view text);

}  // namespace luria
