// Strings of several lines in a program, where a line that looks like a comment is data.
#pragma once

#include <string_view>
#include <vector>

#include "base/text.h"
#include "scan/lines.h"

namespace luria {

// Sorted and apart. `kind` is the file's extension or name, and `marks` open its comments. No language is parsed, so
// a span may be one too many: that only costs a directive its narrow scope.
std::vector<Span> find_long_strings(std::string_view text, std::string_view kind, const Views& marks);

}  // namespace luria
