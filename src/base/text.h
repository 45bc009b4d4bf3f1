// Text is bytes. Everything here knows ASCII alone, and leaves other bytes as they are.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luria {

using Strings = std::vector<std::string>;
using Views = std::vector<std::string_view>;

inline constexpr size_t npos = std::string_view::npos;
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool is_letter(char c) {
    return is_upper(c) || is_lower(c);
}
constexpr bool is_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}
constexpr bool is_blank(char c) {
    return c == ' ' || c == '\t';
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
// A byte of a UTF-8 character that is not its first.
constexpr bool continues_character(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}
constexpr bool is_one_of(char c, std::string_view set) {
    return std::ranges::any_of(set, [c](char member) { return member == c; });
}
constexpr char to_lower(char c) {
    return is_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c;
}
constexpr char to_upper(char c) {
    return is_lower(c) ? static_cast<char>(c - ('a' - 'A')) : c;
}

// The byte at `at`, or NUL past either end (`at - 1` wraps around).
constexpr char peek(std::string_view text, size_t at) {
    return at < text.size() ? text[at] : '\0';
}

// The first position from `at` on whose byte fails `test`.
template <class Test>
constexpr size_t skip(std::string_view text, size_t at, Test test) {
    while (at < text.size() && test(text[at])) ++at;
    return at;
}

// The start of the run of bytes that pass `test` and end at `at`.
template <class Test>
constexpr size_t skip_back(std::string_view text, size_t at, Test test) {
    while (at > 0 && test(text[at - 1])) --at;
    return at;
}

constexpr std::string_view slice(std::string_view text, size_t begin, size_t end) {
    return text.substr(begin, end - begin);
}
constexpr std::string_view trim_left(std::string_view text) {
    return text.substr(skip(text, 0, is_space));
}
constexpr std::string_view trim_right(std::string_view text) {
    return text.substr(0, skip_back(text, text.size(), is_space));
}
constexpr std::string_view trim(std::string_view text) {
    return trim_left(trim_right(text));
}
constexpr std::string_view without_bom(std::string_view text) {
    return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

// Where the line that holds `at` starts, and where its line feed (or the text's end) is.
constexpr size_t line_begin(std::string_view text, size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}
constexpr size_t line_end(std::string_view text, size_t at) {
    return std::min(text.find('\n', at), text.size());
}

// Removes the first line from `text` and returns it without its line end.
std::string_view take_line(std::string_view& text);

// As `string_view::find`, but quick also when the needle's first byte is common.
size_t search(std::string_view text, std::string_view needle, size_t from = 0);
inline bool contains(std::string_view text, std::string_view needle) {
    return search(text, needle) != npos;
}

template <class Range, class Value>
bool has(const Range& range, const Value& value) {
    return std::ranges::find(range, value) != std::ranges::end(range);
}

std::string lower(std::string_view text);
std::string upper(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
inline bool starts_ignoring_case(std::string_view text, std::string_view start) {
    return equal_ignoring_case(text.substr(0, start.size()), start);
}
inline bool ends_ignoring_case(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && equal_ignoring_case(text.substr(text.size() - end.size()), end);
}

// The non-empty pieces between any of the `separators`.
Views split(std::string_view text, std::string_view separators);

template <class Range>
std::string join(const Range& pieces, std::string_view separator) {
    std::string joined;
    std::string_view gap;
    for (const auto& piece : pieces) {
        joined.append(gap).append(piece);
        gap = separator;
    }
    return joined;
}

template <class... Pieces>
void append(std::string& out, const Pieces&... pieces) {
    (out.append(std::string_view(pieces)), ...);
}

template <class... Pieces>
std::string concat(const Pieces&... pieces) {
    std::string out;
    append(out, pieces...);
    return out;
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view replacement);
inline std::string with_line_feeds(std::string_view text) {
    return replace_all(text, "\r\n", "\n");
}
// The line end that the first line has.
std::string_view line_end_of(std::string_view text);
// Each run of white space as one space, and none at the ends.
std::string collapse_spaces(std::string_view text);

// The whole of `digits` as a number that is not negative.
std::optional<int> parse_number(std::string_view digits);
// "1 error", "2 errors". `many` is for plurals that do not just add an s.
std::string count_of(size_t count, std::string_view one, std::string_view many = {});

// "; did you mean `x`?" for the candidate nearest to `typed`, or nothing if none is near.
std::string suggestion(std::string_view typed, const Views& candidates);

// The variable's value; empty if it is not set.
std::string environment(const char* name);

}  // namespace luria
