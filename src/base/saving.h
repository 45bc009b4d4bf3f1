// Rare ways to save a text. It is converted before it is scanned, so places count in what `with_usual_saving` gives.
#pragma once

#include <string>
#include <string_view>

#include "base/bytes.h"

namespace luria {

// Whether it starts with a byte order mark of UTF-16, as what Windows PowerShell writes does.
bool is_utf16(std::string_view text);
// Throws if it does, for a format that must be UTF-8.
void check_not_utf16(std::string_view file, std::string_view text);
// Whether it is UTF-16, or its first line ends in a carriage return alone. One further down is taken for a stray.
bool is_saved_oddly(std::string_view text);
// As UTF-8, and with line feeds if its lines end in a carriage return alone.
std::string with_usual_saving(std::string_view text);
// The same, without a copy of a file that is saved as usual.
Bytes readable(Bytes file);

}  // namespace luria
