#pragma once

#include "base/text.h"

namespace luria {

// To end a message about `text` with a likely cause that nobody can see. Empty if there is none.
inline std::string_view spacing_hint(std::string_view text) {
    if (contains(text, "\r") && !contains(text, "\n")) return "; its lines end in a carriage return alone";
    if (contains(text, "\n\t")) return "; a line is indented with a tab";
    return contains(text, "\xC2\xA0") ? "; it holds a no-break space (U+00A0)" : "";
}

}  // namespace luria
