#include "config/plain.h"

#include <climits>
#include <set>

#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "config/lowering.h"

namespace luria {
namespace {

// Eight digits, or a year and then a month or a padded serial number: `2024-01-31`, `2024-1-5`, `2024_01`, `2024-001`.
bool starts_with_date(std::string_view text) {
    const std::string_view year = text.substr(0, skip(text, 0, is_digit));
    if (year.size() >= 8) return true;
    if (year.size() != 4 || year < "1900" || year >= "2100" || !is_one_of(peek(text, 4), "-_")) return false;
    const size_t end = skip(text, 5, is_digit);
    const std::string_view next = slice(text, 5, end);
    if (next.empty() || is_letter(peek(text, end))) return false;
    const bool day_follows = peek(text, end) == text[4] && is_digit(peek(text, end + 1));
    return next[0] == '0' || (parse_number(next).value_or(INT_MAX) <= 12 && (next.size() == 2 || day_follows));
}

bool holds_word_adr(std::string_view prefix) {
    for (size_t at = 0; at < prefix.size(); ++at) {
        const size_t end = skip(prefix, at, is_letter);
        if (equal_ignoring_case(slice(prefix, at, end), "adr")) return true;
        at = end;
    }
    return false;
}

using Series = std::set<std::pair<std::string, std::string>>;

Series find_series(const Snapshot& snapshot, const Config& config, const Strings& named) {
    Series found;
    for (const Entry& entry : snapshot.below(config.root)) {
        const auto name = entry.is_file() ? parse_plain_name(file_name(entry.path)) : std::nullopt;
        if (!name) continue;
        const std::string_view folder = folder_of(entry.path);
        const bool by_itself = (holds_word_adr(name->prefix) || is_decisions_folder(folder)) &&
                               !is_in_foreign_folder(inside(entry.path, config.root));
        if ((by_itself || has(named, folder)) && !matches_any(config.excluded, entry.path))
            found.emplace(folder, name->series());
    }
    for (const std::string& folder : named) {
        const auto first = found.lower_bound({folder, ""});
        if (first == found.end() || first->first != folder) found.emplace(folder, "");
    }
    return found;
}

}  // namespace

std::string PlainName::series() const {
    std::string letters = lower(prefix);
    std::erase_if(letters, [](char c) { return is_ascii(c) && !is_letter(c); });
    return letters;
}

std::optional<PlainName> parse_plain_name(std::string_view name) {
    if (!ends_ignoring_case(name, ".md") && !ends_ignoring_case(name, ".mdx")) return std::nullopt;
    const std::string_view stem = name.substr(0, name.rfind('.'));
    const size_t begin = skip(stem, 0, [](char c) { return !is_digit(c); });
    size_t end = skip(stem, begin, is_digit);
    if (begin == end) return std::nullopt;
    const bool dated = starts_with_date(stem.substr(begin));
    while (dated && peek(stem, end) == '-' && skip(stem, end + 1, is_digit) == end + 3) end += 3;
    if (end < stem.size() && !is_one_of(stem[end], "-_ ")) return std::nullopt;
    const PlainName parts{stem.substr(0, begin), slice(stem, begin, end), stem.substr(std::min(end + 1, stem.size())),
                          stem, dated ? -1 : parse_number(slice(stem, begin, end)).value_or(0)};
    const std::string slug = lower(parts.slug);
    const bool is_blank_form = slug == "template" || contains(lower(parts.prefix), "template") ||
                               (parts.number == 0 && contains(slug, "template"));
    return is_blank_form || slug == "index" ? std::nullopt : std::optional(parts);
}

bool is_decisions_folder(std::string_view folder) {
    for (; !folder.empty(); folder = folder_of(folder)) {
        for (const std::string_view name : {"adr", "adrs", "decisions"}) {
            if (equal_ignoring_case(file_name(folder), name)) return true;
        }
    }
    return false;
}

std::optional<Config> load_plain(const Snapshot& snapshot, const std::string& root, Strings inputs) {
    Config config{.root = root, .inputs = std::move(inputs)};
    config.conventions = {.adr_folders = true, .prose_fields = {}};
    const std::string file = config.path(tuning_name);
    const Node nothing;
    const auto bytes = Lowering{snapshot, config, Setting(nothing, file), in_plain}.read(file);
    if (bytes) config.file = file;
    const Node tree = bytes ? parse_yaml(bytes->view(), file, config.warnings) : Node();
    const Lowering lowering{snapshot, config, Setting(tree, file), in_plain};
    lower_tuning(lowering);
    lower_dials(lowering);
    Strings named;
    for (const Setting& folder : lowering.top["folders"].one_or_more()) named.push_back(lowering.path(folder));
    lowering.top.warn_of_unknown_keys(config.warnings);

    for (const auto& [folder, series] : find_series(snapshot, config, named)) {
        config.schemes.push_back(
            {.prefix = "ADR", .dir = folder, .series = series, .output = folder, .active = "Accepted"});
    }
    if (config.schemes.empty()) return std::nullopt;
    return config;
}

}  // namespace luria
