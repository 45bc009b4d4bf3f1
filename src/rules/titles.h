#pragma once

#include <string_view>

namespace luria {

// Whether two titles of a work differ at most in letter case, punctuation, spacing, accents, TeX or HTML markup, and
// the spelling of Greek letters.
bool is_same_title(std::string_view one, std::string_view other);

}  // namespace luria
