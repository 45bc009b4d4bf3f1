// Everything that ends in a colon, found in one pass: directives' names, URLs and `formerly:` lists.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scan/facts.h"
#include "scan/lines.h"

namespace luria {

// Text that reads like a directive, in a comment or not.
struct Keyword {
    std::string name;
    Scope scope = Scope::line;
    size_t begin = 0;
    Span arguments;
    bool has_reason = false;
};

struct Keywords {
    std::vector<Keyword> directives;
    std::vector<Span> urls;
    std::vector<Span> former_lists;
};

// `rich` adds the directives that only luria.yaml has.
Keywords find_keywords(std::string_view text, bool rich);

// Where the first `—`, or `-`, `--` or `–` between blanks, stands in `text`, with the blanks around it; empty at the
// end if there is none. It parts a status from its note, and arguments from their reason.
Span find_dash(std::string_view text);

}  // namespace luria
