// The facts of a plain record and of an index that is kept by hand.
#include <span>
#include <utility>

#include "scan/plain.h"
#include "scan/scanning.h"

namespace luria {
namespace {

constexpr size_t longest_status = 2048;

std::string value_in(const Scanning& source, Span span) {
    const YamlField* field = span.end == 0 ? nullptr : source.field_at(span.begin);
    // `status: {rejected}`, left in its template's braces, is a map to YAML.
    if (field && field->shape == Shape::nested) field = nullptr;
    return collapse_spaces(field ? join(field->values, ", ") : span.of(source.text)).substr(0, longest_status);
}

// The targets of the links in the status.
Strings status_links(const Scanning& source, Span status) {
    Strings targets;
    for (const MarkdownLink& link : source.outline.links) {
        if (status.holds(link.label.begin) || status.holds(link.target.begin))
            targets.emplace_back(link.target.of(source.text));
    }
    return targets;
}

// With `# 2. Decision` further down, `# 1. Context` numbers a section.
bool numbers_sections(const Scanning& source) {
    return std::ranges::count_if(source.outline.headings, [&](const MarkdownHeading& heading) {
               return heading.level == 1 && is_digit(peek(heading.text.of(source.text), 0));
           }) > 1;
}

// A heading such as "Accepted or superseded" says nothing of one record.
Force claim_of_heading(std::string_view heading) {
    const Force force = read_status_word(heading).force;
    const bool is_mixed = std::ranges::any_of(split(heading, " /,&"), [&](std::string_view word) {
        const Force other = read_status_word(word).force;
        return other != Force::unknown && other != force;
    });
    return is_mixed ? Force::unknown : force;
}

// A title may start with a status word too: "Active Directory for logins", "Deprecated APIs stay a year".
Force claim_of_cell(std::string_view cell) {
    const StatusWord status = read_status_word(cell);
    if (status.force == Force::unknown) return Force::unknown;
    const std::string_view rest = trim_left(cell.substr(status.word.data() + status.word.size() - cell.data()));
    const std::string next = lower(rest.substr(0, skip(rest, 0, is_letter)));
    return next.empty() || has(Views{"by", "in", "on", "for", "as", "see"}, next) ? status.force : Force::unknown;
}

class IndexReader {
public:
    explicit IndexReader(Scanning& source) : source_(source), text_(source.text) {
        for (const MarkdownLink& link : source.outline.links)
            links_.push_back({link.label.end == 0 ? link.target : link.label, link.target});
        std::ranges::stable_sort(links_, {}, [](const Shown& link) { return link.at.begin; });
    }

    std::string read() {
        auto heading = source_.outline.headings.begin();
        auto link = links_.begin();
        Force section = Force::unknown;
        for (size_t at = source_.frontmatter.body; at < text_.size(); at = line_end(text_, at) + 1) {
            const size_t end = at + trim_right(slice(text_, at, line_end(text_, at))).size();
            for (; heading != source_.outline.headings.end() && heading->text.begin < end; ++heading) {
                section = claim_of_heading(heading->text.of(text_));
            }
            const auto first = link;
            while (link != links_.end() && link->at.begin < end) ++link;
            const size_t begin = skip(text_.substr(0, end), at, is_space);
            const Zone zone = source_.outline.zone_at(begin);
            if (begin < end && zone != Zone::code_block && zone != Zone::comment) {
                read_line({begin, end}, {first, link}, section);
            }
        }
        return std::move(bytes_);
    }

private:
    struct Shown {
        Span at;
        Span target;
    };

    // Only a row's first mention is its subject. The others, such as a successor, are named without a claim.
    void read_line(Span line, std::span<const Shown> links, Force section) {
        const std::vector<Span> cells = cells_of(text_, line);
        const bool is_row = text_[line.begin] == '|' || cells.size() > 2;
        Force claim = is_row ? claim_of_row(cells, links, section) : claim_of_item(line, links, section);
        if (is_row && !cells.empty() && (links.empty() || !cells.front().holds(links.front().at.begin))) {
            std::string_view cell = cells.front().of(text_);
            cell = cell.substr(skip(cell, 0, [](char c) { return is_one_of(c, "*_`#"); }));
            const std::string numbered = concat(cell.substr(0, cell.find_first_of("*_`")), ":");
            if (const PlainHeading number = parse_plain_heading(numbered);
                !number.digits.empty() && number.title.empty()) {
                pack(bytes_, Listed{number.digits, true, source_.lines.place(cells.front()),
                                    std::exchange(claim, Force::unknown)});
            }
        }
        for (const Shown& link : links) {
            pack(bytes_, Listed{link.target.of(text_), false, source_.lines.place(link.at),
                                std::exchange(claim, Force::unknown)});
        }
    }

    [[nodiscard]] Force claim_of_row(const std::vector<Span>& cells, std::span<const Shown> links,
                                     Force section) const {
        for (const Span& cell : cells) {
            const bool is_linked_title = !links.empty() && links.front().at.begin == cell.begin + 1;
            const Force claim = is_linked_title ? Force::unknown : claim_of_cell(cell.of(text_));
            if (claim != Force::unknown) return claim;
        }
        return section;
    }

    // A link in running text, or after other words in a list, is no entry of its section.
    [[nodiscard]] Force claim_of_item(Span line, std::span<const Shown> links, Force section) const {
        if (links.empty() || std::ranges::any_of(slice(text_, line.begin, links.front().at.begin), is_lower))
            return Force::unknown;
        const std::string_view rest = slice(text_, std::min(links.front().at.end, line.end), line.end);
        for (const std::string_view remark : split(rest.substr(std::min(rest.find(')'), rest.size())), "()[]:,-")) {
            if (const Force claim = claim_of_cell(remark); claim != Force::unknown) return claim;
        }
        return section;
    }

    Scanning& source_;
    std::string_view text_;
    std::vector<Shown> links_;
    std::string bytes_;
};

}  // namespace

std::string scan_plain_fields(Scanning& source) {
    const PlainParts parts = find_plain_parts(source.text, source.frontmatter, source.outline);
    const PlainHeading heading = parse_plain_heading(parts.heading.of(source.text));
    std::string bytes;
    const auto add = [&](std::string_view name, Span span, Strings values) {
        std::erase(values, "");
        const std::string list = packed(values);
        const Place place = source.lines.place({span.begin, std::min(span.end, line_end(source.text, span.begin))});
        if (!values.empty()) pack(bytes, WrittenField{name, place, Shape::scalar, false, List<std::string_view>(list)});
    };
    for (const YamlField& field : source.frontmatter.fields) {
        const std::string name = replace_all(lower(field.name), "-", "_");
        if (name == "tags" || name == "superseded_by") add(name, field.key, field.values);
        if (name == "title" && !field.values.empty())
            add(name, field.key, {std::string(parse_plain_heading(field.values.front()).title)});
    }
    add("title", parts.heading, {std::string(heading.title)});
    if (!numbers_sections(source)) add("heading_number", parts.heading, {std::string(heading.digits)});
    add("status", parts.status, {value_in(source, parts.status)});
    add("status_links", parts.status, status_links(source, parts.status));
    add("date", parts.date, {value_in(source, parts.date)});
    return bytes;
}

std::string scan_listed(Scanning& source) {
    return IndexReader(source).read();
}

}  // namespace luria
