// A plain ADR states its title and status in its text, in one of several customary ways.
#pragma once

#include <optional>
#include <string_view>

#include "scan/facts.h"
#include "scan/frontmatter.h"
#include "scan/markdown.h"

namespace luria {

// What a status text means, by its first word.
struct StatusWord {
    Force force = Force::unknown;
    std::string_view word;  // as typed; empty if there is none
};
StatusWord read_status_word(std::string_view text);

// `3. Title`, `ADR-003: Title` and the like, taken apart. The parts point into the heading.
struct PlainHeading {
    std::string_view digits;  // empty if it has no number
    std::string_view title;
};
PlainHeading parse_plain_heading(std::string_view heading);

// Where a plain record says things. A span is empty, at 0, where it does not.
struct PlainParts {
    Span heading;  // the first `#` heading's text
    Span status;   // in the frontmatter it is the YAML value, with its quotes
    Span date;
};
PlainParts find_plain_parts(std::string_view text, const Frontmatter& frontmatter, const Outline& outline);
PlainParts find_plain_parts(std::string_view text);

// The trimmed cells of a table's row; none if the line has no `|`.
std::vector<Span> cells_of(std::string_view text, Span line);

}  // namespace luria
