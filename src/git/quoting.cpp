#include "git/quoting.h"

#include <charconv>

#include "base/text.h"

namespace luria {
namespace {

// `at` is just past a backslash, and ends on the escape's last byte.
char unescape(std::string_view text, size_t& at) {
    constexpr std::string_view letters = "abfnrtv";
    constexpr std::string_view controls = "\a\b\f\n\r\t\v";
    if (is_digit(text[at]) && at + 3 <= text.size()) {
        unsigned char byte = 0;
        std::from_chars(text.data() + at, text.data() + at + 3, byte, 8);
        at += 2;
        return static_cast<char>(byte);
    }
    const size_t letter = letters.find(text[at]);
    return letter == npos ? text[at] : controls[letter];
}

}  // namespace

std::string take_field(std::string_view& text, std::string_view separators) {
    std::string field;
    size_t end = text.starts_with('"') ? 1 : text.size();
    for (; end < text.size() && text[end] != '"'; ++end) {
        field += text[end] == '\\' && end + 1 < text.size() ? unescape(text, ++end) : text[end];
    }
    if (end < text.size()) {
        ++end;
    } else {
        end = std::min(text.find_first_of(separators), text.size());
        field = text.substr(0, end);
    }
    text.remove_prefix(std::min(end + 1, text.size()));
    return field;
}

}  // namespace luria
