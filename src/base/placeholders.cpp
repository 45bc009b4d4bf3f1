#include "base/placeholders.h"

#include <fmt/core.h>

#include "base/text.h"

namespace luria {
namespace {

std::optional<Placeholder> parse_placeholder(std::string_view text) {
    Placeholder placeholder{.name = text.substr(0, text.find(':'))};
    placeholder.format = text.substr(std::min(placeholder.name.size() + 1, text.size()));
    if (const size_t open = placeholder.name.find('['); open != npos) {
        if (!placeholder.name.ends_with(']')) return std::nullopt;
        const std::string_view index = slice(placeholder.name, open + 1, placeholder.name.size() - 1);
        const bool negative = index.starts_with('-');
        const auto number = parse_number(index.substr(negative ? 1 : 0));
        if (!number) return std::nullopt;
        placeholder.index = negative ? -*number : *number;
        placeholder.name = placeholder.name.substr(0, open);
    }
    return placeholder;
}

std::optional<std::string> formatted(const std::string& value, std::string_view format) {
    constexpr size_t longest_format = 5;  // so that no width asks for gigabytes
    if (format.empty()) return value;
    if (format.size() > longest_format || format.find('{') != npos) return std::nullopt;
    const std::string pattern = concat("{:", format, "}");
    const auto number = parse_number(value);
    try {
        if (number && format.find('.') == npos) return fmt::format(fmt::runtime(pattern), *number);
        return fmt::format(fmt::runtime(pattern), value);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

// `replace` gives each placeholder's text.
std::optional<std::string> expand(std::string_view pattern, const PlaceholderValue& replace) {
    std::string out;
    for (size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != '{' && pattern[at] != '}') {
            out += pattern[at];
        } else if (peek(pattern, at + 1) == pattern[at]) {
            out += pattern[at++];
        } else {
            const size_t close = pattern.find('}', at);
            if (close == npos || close == at) return std::nullopt;
            const auto placeholder = parse_placeholder(slice(pattern, at + 1, close));
            const auto text = placeholder ? replace(*placeholder) : std::nullopt;
            if (!text) return std::nullopt;
            out += *text;
            at = close;
        }
    }
    return out;
}

}  // namespace

std::optional<std::vector<Placeholder>> placeholders_of(std::string_view pattern) {
    std::vector<Placeholder> found;
    const auto note = [&](const Placeholder& placeholder) {
        found.push_back(placeholder);
        return std::string();
    };
    return expand(pattern, note) ? std::optional(found) : std::nullopt;
}

std::optional<std::string> fill(std::string_view pattern, const PlaceholderValue& value_of) {
    return expand(pattern, [&](const Placeholder& placeholder) {
        const auto value = value_of(placeholder);
        return value ? formatted(*value, placeholder.format) : std::nullopt;
    });
}

}  // namespace luria
