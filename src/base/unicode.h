// What needs to know more than ASCII. Bytes that are not UTF-8 pass through unless a function says otherwise.
#pragma once

#include <string>
#include <string_view>

namespace luria {

std::string unicode_lower(std::string_view text);
// The first character in upper case.
std::string capitalised(std::string_view text);
// Each run of letters with a capital first and the rest in lower case.
std::string title_case(std::string_view text);
// Case-folded and composed, so that names which macOS would merge are equal.
std::string folded(std::string_view text);
// Case-folded, in compatibility form, with no accents, and nothing but letters and digits.
std::string letters_and_digits(std::string_view text);
// GitHub's anchor for a heading's plain text.
std::string slug(std::string_view heading);
// Whether it is UTF-8 without control characters.
bool is_plain_text(std::string_view text);
// Safe for a terminal or a log: control characters, bytes that are not UTF-8 and the last character of what would
// start a workflow command become `\xNN`.
std::string printable(std::string_view text);
// That, as Markdown code, which nothing in it can end.
std::string code_span(std::string_view text);
// The columns that `text` takes on a terminal.
size_t display_width(std::string_view text);
// At most `bytes` of `text`, cut between two characters.
std::string_view cut_to(std::string_view text, size_t bytes);

}  // namespace luria
