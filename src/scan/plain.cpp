#include "scan/plain.h"

#include <array>

namespace luria {
namespace {

constexpr auto status_words = std::to_array<std::pair<std::string_view, Force>>({
    {"superseded", Force::retired}, {"superceded", Force::retired}, {"deprecated", Force::retired},
    {"rejected", Force::retired},   {"declined", Force::retired},   {"reverted", Force::retired},
    {"accepted", Force::in_force},  {"approved", Force::in_force},  {"implemented", Force::in_force},
    {"active", Force::in_force},    {"decided", Force::in_force},   {"proposed", Force::open},
    {"draft", Force::open},         {"pending", Force::open},       {"review", Force::open},
    {"in review", Force::open},     {"in progress", Force::open},   {"on hold", Force::open},
    {"experimental", Force::open},  {"tbd", Force::open},
});

bool is_decoration(char c) {
    return is_blank(c) || is_one_of(c, "*_`");
}

Span trimmed(std::string_view text, Span span) {
    const size_t end = std::max(span.begin, skip_back(text, span.end, is_space));
    return {skip(text.substr(0, end), span.begin, is_space), end};
}

// Whether `text` is that one word, decorations and a colon aside.
bool is_label(std::string_view text, std::string_view label) {
    const size_t begin = skip(text, 0, [](char c) { return !is_letter(c); });
    return starts_ignoring_case(text.substr(begin), label) &&
           std::ranges::all_of(text.substr(begin + label.size()), [](char c) { return is_decoration(c) || c == ':'; });
}

class PartFinder {
public:
    PartFinder(std::string_view text, const Frontmatter& frontmatter, const Outline& outline)
        : text_(text), frontmatter_(frontmatter), outline_(outline) {}

    [[nodiscard]] Span find(std::string_view label) const {
        for (const YamlField& field : frontmatter_.fields) {
            if (equal_ignoring_case(field.name, label) && !field.values.empty()) return field.span;
        }
        const auto section =
            std::ranges::find_if(outline_.headings, [](const auto& heading) { return heading.level == 2; });
        const size_t end = section == outline_.headings.end() ? text_.size() : line_begin(text_, section->text.begin);
        // Frontmatter that is no YAML still has its lines.
        const size_t begin = frontmatter_.state == Header::unreadable ? frontmatter_.yaml.begin : frontmatter_.body;
        for (size_t at = begin; at < end; at = line_end(text_, at) + 1) {
            const Span line = trimmed(text_, {at, line_end(text_, at)});
            if (is_hidden(line)) continue;
            if (const auto value = after_label(line, label)) return *value;
            if (const auto value = in_table(line, label)) return *value;
        }
        return under_heading(label);
    }

private:
    [[nodiscard]] bool is_hidden(Span line) const {
        const Zone zone = outline_.zone_at(line.begin);
        return line.begin == line.end || zone == Zone::comment || zone == Zone::code_block;
    }

    // `* **Status:** Accepted`
    [[nodiscard]] std::optional<Span> after_label(Span line, std::string_view label) const {
        const std::string_view near = text_.substr(0, line.end);
        const size_t name = skip(near, line.begin, [](char c) { return is_blank(c) || is_one_of(c, "*_-+>#"); });
        if (!starts_ignoring_case(near.substr(name), label)) return std::nullopt;
        const size_t colon = skip(near, name + label.size(), is_decoration);
        if (peek(near, colon) != ':') return std::nullopt;
        const Span value =
            trimmed(text_, {skip(near, colon + 1, [](char c) { return c == '*' || c == '_'; }), line.end});
        return value.begin < value.end ? std::optional(value) : std::nullopt;
    }

    [[nodiscard]] Span next_line(Span line) const {
        const size_t begin = std::min(line_end(text_, line.end) + 1, text_.size());
        return trimmed(text_, {begin, line_end(text_, begin)});
    }

    [[nodiscard]] std::optional<Span> in_table(Span line, std::string_view label) const {
        const std::vector<Span> cells = cells_of(text_, line);
        const auto found = std::ranges::find_if(cells, [&](Span cell) { return is_label(cell.of(text_), label); });
        if (found == cells.end()) return std::nullopt;
        const size_t column = found - cells.begin();
        const std::optional<Span> right = column + 1 < cells.size() ? std::optional(found[1]) : std::nullopt;
        const Span rule = next_line(line);
        const bool is_head = contains(rule.of(text_), "-") && rule.of(text_).find_first_not_of("|-: \t") == npos;
        // A table of keys and values often uses its first pair as the head.
        const bool says_it = right && (read_status_word(right->of(text_)).force != Force::unknown ||
                                       is_digit(peek(right->of(text_), 0)));
        if (!is_head || says_it) return right;
        const std::vector<Span> below = cells_of(text_, next_line(rule));
        return column < below.size() ? std::optional(below[column]) : right;
    }

    [[nodiscard]] Span under_heading(std::string_view label) const {
        const auto& headings = outline_.headings;
        for (auto heading = headings.begin(); heading != headings.end(); ++heading) {
            const Span line{std::max(line_begin(text_, heading->text.begin), frontmatter_.body),
                            line_end(text_, heading->text.end)};
            if (const auto value = after_label(trimmed(text_, line), label)) return *value;
            if (!is_label(heading->text.of(text_), label)) continue;
            return first_paragraph(
                {line.end, heading + 1 == headings.end() ? text_.size() : line_begin(text_, heading[1].text.begin)});
        }
        return {};
    }

    // A template's advice, left in as a quotation, is no status.
    [[nodiscard]] Span first_paragraph(Span section) const {
        Span paragraph;
        for (size_t at = section.begin; at < section.end; at = line_end(text_, at) + 1) {
            const Span line = trimmed(text_, {at, line_end(text_, at)});
            const std::string_view said = line.of(text_);
            const bool is_advice = said.starts_with('>') && read_status_word(said).force == Force::unknown;
            if (!is_hidden(line) && !is_advice && said.find_first_not_of("-=") != npos) {
                paragraph = {paragraph.end == 0 ? line.begin : paragraph.begin, line.end};
            } else if (paragraph.end != 0) {
                break;
            }
        }
        return paragraph;
    }

    std::string_view text_;
    const Frontmatter& frontmatter_;
    const Outline& outline_;
};

// The end of what parts a heading's number from its title, or npos if nothing does.
size_t end_of_mark(std::string_view heading, size_t at) {
    const size_t mark = skip(heading, at, is_blank);
    for (const std::string_view known : {"]:", "] -", "]", ":", ".", ")", "—", "–", "--", "-", "|"}) {
        if (heading.substr(mark).starts_with(known)) return mark + known.size();
    }
    return npos;
}

}  // namespace

StatusWord read_status_word(std::string_view text) {
    size_t at = skip(text, 0, [](char c) { return !is_letter(c) && c != '~'; });
    if (text.substr(at).starts_with("~~")) {  // struck out
        at = skip(text, std::min(text.find("~~", at + 2), text.size()), [](char c) { return !is_letter(c); });
    }
    const std::string_view rest = text.substr(at);
    for (const auto& [word, force] : status_words) {
        if (!starts_ignoring_case(rest, word) || is_letter(peek(rest, word.size()))) continue;
        // A list of choices that nobody has made yet, or an empty check box.
        const bool is_choice =
            peek(rest, skip(rest, word.size(), is_decoration)) == '|' || contains(text.substr(0, at), "[ ]");
        return is_choice ? StatusWord() : StatusWord{force, rest.substr(0, word.size())};
    }
    return {Force::unknown, rest.substr(0, skip(rest, 0, is_letter))};
}

PlainHeading parse_plain_heading(std::string_view heading) {
    size_t begin = heading.starts_with('[') ? 1 : 0;
    const bool is_named = starts_ignoring_case(heading.substr(begin), "adr");
    if (is_named) begin = skip(heading, begin + 3, [](char c) { return is_one_of(c, " -#_"); });
    const size_t end = skip(heading, begin, is_digit);
    if (end == begin || end - begin > 5 || is_letter(peek(heading, end))) return {{}, heading};
    const size_t mark = end_of_mark(heading, end);
    // Not `12-factor apps`, `2.0 of the API` or `3 ways to cache`.
    const bool is_apart = mark != npos && (mark == heading.size() || is_blank(heading[mark]));
    const bool is_sure =
        (is_named || (heading[begin] == '0' && end - begin > 1)) && !(mark == end + 1 && is_digit(peek(heading, mark)));
    if (!is_apart && !is_sure) return {{}, heading};
    return {slice(heading, begin, end), trim(heading.substr(mark == npos ? end : mark))};
}

std::vector<Span> cells_of(std::string_view text, Span line) {
    std::vector<Span> cells;
    if (line.of(text).find('|') == npos) return cells;
    size_t begin = line.begin + (text[line.begin] == '|' ? 1 : 0);
    for (size_t at = begin; at <= line.end; ++at) {
        if (at < line.end ? text[at] != '|' || text[at - 1] == '\\' : at == begin) continue;
        cells.push_back(trimmed(text, {begin, at}));
        begin = at + 1;
    }
    return cells;
}

PlainParts find_plain_parts(std::string_view text, const Frontmatter& frontmatter, const Outline& outline) {
    const PartFinder finder(text, frontmatter, outline);
    PlainParts parts{.status = finder.find("status"), .date = finder.find("date")};
    const auto first = std::ranges::find(outline.headings, 1U, &MarkdownHeading::level);
    if (first == outline.headings.end() || first->text.begin == first->text.end) return parts;
    const size_t begin = skip(text, std::max(line_begin(text, first->text.begin), frontmatter.body),
                              [](char c) { return c == '#' || is_blank(c); });
    const std::string_view line = trim_right(text.substr(0, line_end(text, begin)));
    const size_t closing = skip_back(line, line.size(), [](char c) { return c == '#'; });
    parts.heading = trimmed(text, {begin, std::max(begin, is_blank(peek(line, closing - 1)) ? closing : line.size())});
    return parts;
}

PlainParts find_plain_parts(std::string_view text) {
    const Frontmatter frontmatter = read_frontmatter(text);
    Outline outline;
    add_to_outline(outline, text, {frontmatter.body, text.size()});
    return find_plain_parts(text, frontmatter, outline);
}

}  // namespace luria
