#include "base/saving.h"

#include <utf8proc.h>

#include <array>

#include "base/error.h"
#include "base/text.h"

namespace luria {
namespace {

std::string from_utf16(std::string_view text) {
    const size_t high = text.starts_with('\xFE') ? 0 : 1;
    const auto unit_at = [&](size_t at) -> utf8proc_int32_t {
        return static_cast<unsigned char>(peek(text, at + high)) * 256 +
               static_cast<unsigned char>(peek(text, at + 1 - high));
    };
    std::string out;
    for (size_t at = 2; at + 1 < text.size(); at += 2) {
        utf8proc_int32_t character = unit_at(at);
        if (character / 0x400 == 0xD800 / 0x400 && unit_at(at + 2) / 0x400 == 0xDC00 / 0x400) {
            at += 2;
            character = 0x10000 + character % 0x400 * 0x400 + unit_at(at) % 0x400;
        }
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size = utf8proc_encode_char(utf8proc_codepoint_valid(character) ? character : 0xFFFD, bytes.data());
        out.insert(out.end(), bytes.begin(), bytes.begin() + size);
    }
    return out;
}

size_t find_lone_return(std::string_view text, size_t from) {
    size_t at = text.find('\r', from);
    while (at != npos && peek(text, at + 1) == '\n') at = text.find('\r', at + 1);
    return at;
}

bool has_return_line_ends(std::string_view text) {
    const size_t end = line_end(text, 0);
    const size_t first = text.substr(0, end).find('\r');
    return first != npos && (end == text.size() || skip(text, first, [](char c) { return c == '\r'; }) < end);
}

}  // namespace

bool is_utf16(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

void check_not_utf16(std::string_view file, std::string_view text) {
    if (is_utf16(text)) fail("{}:1: the file is UTF-16; save it as UTF-8", file);
}

bool is_saved_oddly(std::string_view text) {
    return is_utf16(text) || has_return_line_ends(text);
}

std::string with_usual_saving(std::string_view text) {
    std::string out = is_utf16(text) ? from_utf16(text) : std::string(text);
    if (!has_return_line_ends(out)) return out;
    for (size_t at = find_lone_return(out, 0); at != npos; at = find_lone_return(out, at)) out[at] = '\n';
    return out;
}

Bytes readable(Bytes file) {
    return is_saved_oddly(file.view()) ? Bytes(with_usual_saving(file.view())) : std::move(file);
}

}  // namespace luria
