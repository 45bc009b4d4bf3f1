#include "base/unicode.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "base/hash.h"
#include "base/text.h"

namespace luria {
namespace {

using Character = utf8proc_int32_t;
constexpr Character not_utf8 = -1;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Calls `visit(character, its bytes)`.
template <class Visit>
void each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        Character character = static_cast<unsigned char>(text[0]);
        utf8proc_ssize_t size = 1;
        if (!is_ascii(text[0])) size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
        const size_t taken = size > 0 ? size : 1;
        visit(size > 0 ? character : not_utf8, text.substr(0, taken));
        text.remove_prefix(taken);
    }
}

void put(std::string& out, Character character) {
    std::array<utf8proc_uint8_t, 4> encoded{};
    const auto size = utf8proc_encode_char(character, encoded.data());
    out.append(reinterpret_cast<const char*>(encoded.data()), size);
}

template <class Change>
std::string map_characters(std::string_view text, Change change) {
    std::string out;
    each_character(text, [&](Character character, std::string_view bytes) {
        if (character == not_utf8) {
            out += bytes;
        } else {
            put(out, change(character));
        }
    });
    return out;
}

bool category_between(Character character, utf8proc_category_t first, utf8proc_category_t last) {
    if (character == not_utf8) return false;
    const utf8proc_category_t category = utf8proc_category(character);
    return category >= first && category <= last;
}

std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
    return size < 0 ? lower(text) : std::string(reinterpret_cast<const char*>(mapped), size);
}

// Control characters, those that break a line or reorder it, and `not_utf8`.
bool is_unprintable(Character c) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

// GitHub's runner obeys a line that starts with `::` after any white space, or has `##[` anywhere. Characters past
// ASCII are passed over here, since some count as white space there, and .NET's comparisons ignore others.
class CommandWatch {
public:
    bool completes_command(char c) {
        if (!is_ascii(c)) return false;
        const bool completes = (c == '[' && hashes_ >= 2) || (c == ':' && marks_ == 1 && last_ == ':');
        hashes_ = c == '#' ? hashes_ + 1 : 0;
        if (c != ' ') ++marks_;
        last_ = c;
        return completes;
    }

private:
    size_t hashes_ = 0;
    size_t marks_ = 0;
    char last_ = '\0';
};

}  // namespace

std::string unicode_lower(std::string_view text) {
    return std::ranges::all_of(text, is_ascii) ? lower(text) : map_characters(text, utf8proc_tolower);
}

std::string capitalised(std::string_view text) {
    bool first = true;
    return map_characters(text, [&](Character c) { return std::exchange(first, false) ? utf8proc_toupper(c) : c; });
}

std::string title_case(std::string_view text) {
    bool in_word = false;
    return map_characters(text, [&](Character c) {
        const bool has_case = category_between(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LT);
        return std::exchange(in_word, has_case) ? utf8proc_tolower(c) : utf8proc_totitle(c);
    });
}

std::string folded(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return lower(text);
    return normalised(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string letters_and_digits(std::string_view text) {
    std::string out;
    each_character(normalised(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK),
                   [&](Character c, std::string_view bytes) {
                       if (category_between(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_NO)) out += bytes;
                   });
    return out;
}

std::string slug(std::string_view heading) {
    std::string out;
    each_character(trim(heading), [&](Character c, std::string_view bytes) {
        if (c == ' ' || c == '-') {
            out += '-';
        } else if (is_word(bytes[0])) {
            out += to_lower(bytes[0]);
        } else if (!is_ascii(bytes[0]) && (category_between(c, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_NL) ||
                                           category_between(c, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PC))) {
            put(out, utf8proc_tolower(c));
        }
    });
    return out;
}

bool is_plain_text(std::string_view text) {
    bool plain = true;
    each_character(text, [&](Character c, std::string_view) { plain = plain && !is_unprintable(c); });
    return plain;
}

std::string printable(std::string_view text) {
    std::string out;
    size_t done = 0;
    CommandWatch watch;
    each_character(text, [&](Character c, std::string_view bytes) {
        const bool command = watch.completes_command(bytes[0]);
        if (!command && !is_unprintable(c)) return;
        const size_t at = bytes.data() - text.data();
        out += slice(text, done, at);
        for (const char byte : bytes) append(out, "\\x", to_hex({&byte, 1}));
        done = at + bytes.size();
    });
    out += text.substr(done);
    return out;
}

std::string code_span(std::string_view text) {
    std::string ticks = "`";
    while (contains(text, ticks)) ticks += ticks;
    const std::string_view gap = ticks.size() > 1 ? " " : "";
    return concat(ticks, gap, printable(text), gap, ticks);
}

size_t display_width(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return text.size();
    size_t width = 0;
    each_character(text, [&](Character c, std::string_view) { width += c == not_utf8 ? 1 : utf8proc_charwidth(c); });
    return width;
}

std::string_view cut_to(std::string_view text, size_t bytes) {
    while (bytes > 0 && continues_character(peek(text, bytes))) --bytes;
    return text.substr(0, bytes);
}

}  // namespace luria
