#include "base/text.h"

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <numeric>

namespace luria {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t swapped = diagonal + (to_lower(letter) == to_lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

template <class Change>
std::string each_byte(std::string_view text, Change change) {
    std::string out(text);
    std::ranges::transform(out, out.begin(), change);
    return out;
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

size_t search(std::string_view text, std::string_view needle, size_t from) {
    if (from >= text.size()) return npos;
    const void* found = memmem(text.data() + from, text.size() - from, needle.data(), needle.size());
    return found ? static_cast<const char*>(found) - text.data() : npos;
}

std::string lower(std::string_view text) {
    return each_byte(text, to_lower);
}

std::string upper(std::string_view text) {
    return each_byte(text, to_upper);
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

Views split(std::string_view text, std::string_view separators) {
    Views pieces;
    const auto parts = [&](char c) { return is_one_of(c, separators); };
    for (size_t at = skip(text, 0, parts); at < text.size(); at = skip(text, at, parts)) {
        pieces.push_back(slice(text, at, skip(text, at, std::not_fn(parts))));
        at += pieces.back().size();
    }
    return pieces;
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view replacement) {
    std::string out;
    out.reserve(text.size());
    size_t done = 0;
    for (size_t at = text.find(old); at != npos && !old.empty(); at = text.find(old, done)) {
        append(out, slice(text, done, at), replacement);
        done = at + old.size();
    }
    out.append(text.substr(done));
    return out;
}

std::string_view line_end_of(std::string_view text) {
    const size_t feed = text.find('\n');
    return feed != npos && peek(text, feed - 1) == '\r' ? "\r\n" : "\n";
}

std::string collapse_spaces(std::string_view text) {
    return join(split(text, " \t\r\n"), " ");
}

std::optional<int> parse_number(std::string_view digits) {
    if (!is_digit(peek(digits, 0))) return std::nullopt;
    int number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (problem != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return number;
}

std::string count_of(size_t count, std::string_view one, std::string_view many) {
    if (count == 1) return concat("1 ", one);
    return concat(std::to_string(count), " ", many.empty() ? concat(one, "s") : std::string(many));
}

std::string suggestion(std::string_view typed, const Views& candidates) {
    constexpr size_t longest_name = 100;
    if (typed.size() > longest_name) return {};
    std::string_view nearest;
    size_t least = std::max<size_t>(2, typed.size() / 2) + 1;
    for (const std::string_view candidate : candidates) {
        const size_t distance = edit_distance(typed, candidate.substr(0, longest_name));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? std::string() : concat("; did you mean `", nearest, "`?");
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace luria
