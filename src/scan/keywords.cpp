#include "scan/keywords.h"

#include <array>
#include <utility>

#include "base/text.h"

namespace luria {
namespace {

constexpr auto classic_names = std::to_array<std::string_view>(
    {"inactive-ok", "unresolved-ok", "url-ok", "target-ok", "broad-ok", "unexempt", "unlinted"});
constexpr auto rich_names = std::to_array<std::string_view>({"mention-ok", "source-ok", "pattern-ok", "summary-ok"});
constexpr size_t longest_name = 96;

bool is_name_part(char c) {
    return is_word(c) || c == '-';
}

// The size of the dash at `at`, or 0.
size_t dash_at(std::string_view text, size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("—")) return std::string_view("—").size();
    if (!is_blank(peek(text, at - 1))) return 0;
    for (const std::string_view dash : {"--", "-", "–"}) {
        if (rest.starts_with(dash) && (rest.size() == dash.size() || is_space(rest[dash.size()]))) return dash.size();
    }
    return 0;
}

bool ends_comment(std::string_view rest) {
    return rest.empty() || is_one_of(rest[0], "\r\n") || rest.starts_with("-->") || rest.starts_with("*/");
}

void read_arguments(std::string_view text, size_t begin, Keyword& keyword) {
    size_t end = begin;
    while (!ends_comment(text.substr(end)) && dash_at(text, end) == 0) ++end;
    keyword.arguments = {begin, end};
    const size_t dash = dash_at(text, end);
    keyword.has_reason = dash > 0 && !ends_comment(text.substr(skip(text, end + dash, is_blank)));
}

std::optional<Keyword> directive_before(std::string_view text, size_t colon, bool rich) {
    const size_t earliest = colon - std::min(colon, longest_name);
    size_t begin = earliest + skip_back(slice(text, earliest, colon), colon - earliest, is_name_part);
    const bool is_statement = rich && text.substr(0, begin).ends_with("ref::");
    begin = skip(text, begin, [](char c) { return c == '-'; });  // as in `--inactive-ok:`
    std::string_view name = slice(text, begin, colon);
    Keyword keyword{.begin = begin};
    if (ends_ignoring_case(name, "-block") || ends_ignoring_case(name, "-file")) {
        keyword.scope = ends_ignoring_case(name, "-file") ? Scope::file : Scope::block;
        name = name.substr(0, name.rfind('-'));
    }
    const auto is_it = [&](std::string_view known) { return equal_ignoring_case(known, name); };
    if (is_statement && !name.empty()) {
        keyword.begin = text.rfind("ref::", begin);
        keyword.name = concat("ref::", name);
    } else if (std::ranges::any_of(classic_names, is_it) || (rich && std::ranges::any_of(rich_names, is_it))) {
        keyword.name = lower(name);
    } else {
        return std::nullopt;
    }
    read_arguments(text, colon + 1, keyword);
    return keyword;
}

// Every name ends in one of these, which rules out most colons at a glance.
bool may_end_name(std::string_view text, size_t colon) {
    const std::array<char, 2> end{to_lower(peek(text, colon - 2)), to_lower(peek(text, colon - 1))};
    return has(std::to_array<std::string_view>({"ok", "ck", "le", "pt", "ed"}), std::string_view(end.data(), 2));
}

Span url_around(std::string_view text, size_t colon) {
    return {skip_back(text, colon, [](char c) { return is_letter(c) || is_digit(c) || c == '+'; }),
            skip(text, colon, [](char c) { return !is_space(c) && !is_one_of(c, "<>)]\"'"); })};
}

// The rest of the line if it is a flow list, and the `- ` lines that follow.
Span former_list(std::string_view text, size_t colon) {
    size_t end = line_end(text, colon);
    const std::string_view rest = trim(slice(text, colon + 1, end));
    if (!rest.empty() && !rest.starts_with('[')) return {colon, colon};
    while (end < text.size() && text.substr(skip(text, end + 1, is_blank)).starts_with("- "))
        end = line_end(text, end + 1);
    return {colon, end};
}

bool is_former_key(std::string_view text, size_t colon) {
    constexpr std::string_view key = "formerly";
    const std::string_view before = without_bom(text.substr(0, colon));
    return before.ends_with(key) && (before == key || text[colon - key.size() - 1] == '\n');
}

}  // namespace

Keywords find_keywords(std::string_view text, bool rich) {
    Keywords found;
    size_t arguments_end = 0;
    bool after_statement_mark = false;
    for (size_t colon = text.find(':'); colon != npos; colon = text.find(':', colon + 1)) {
        const bool may_be_statement = std::exchange(after_statement_mark, peek(text, colon - 1) == ':');
        if (text.substr(colon).starts_with("://") && is_word(peek(text, colon - 1))) {
            found.urls.push_back(url_around(text, colon));
            colon = found.urls.back().end - 1;
        } else if (is_former_key(text, colon)) {
            found.former_lists.push_back(former_list(text, colon));
        } else if (colon >= arguments_end && (may_be_statement || may_end_name(text, colon))) {
            if (auto keyword = directive_before(text, colon, rich)) {
                arguments_end = keyword->arguments.end;
                found.directives.push_back(std::move(*keyword));
            }
        }
    }
    return found;
}

Span find_dash(std::string_view text) {
    for (size_t at = 0; at < text.size(); ++at) {
        const size_t dash = dash_at(text, at);
        if (dash > 0) return {skip_back(text, at, is_space), skip(text, at + dash, is_space)};
    }
    return {text.size(), text.size()};
}

}  // namespace luria
