#include "edit/links.h"

#include "record/targets.h"
#include "scan/frontmatter.h"

namespace luria {
namespace {

std::string markup(std::string_view label, std::string_view target, uint8_t traits) {
    std::string safe = replace_all(target, "\"", "%22");
    if ((traits & Mention::in_html) != 0) return concat("<a href=\"", safe, "\">", label, "</a>");
    if ((traits & Mention::in_header) != 0) safe = replace_all(safe, "'", "%27");
    return concat("[", label, "](", safe, ")");
}

// `!` would make an image of the link, and a backslash would undo its bracket.
Splice link_at(std::string_view text, Span span, std::string_view label, std::string_view target, uint8_t traits) {
    std::string link = markup(label, target, traits);
    const char before = peek(text, span.begin - 1);
    const size_t sign = span.begin - 1;
    if (link[0] != '[' || !is_one_of(before, "!\\")) return {span, std::move(link)};
    const bool is_escaped = (sign - skip_back(text, sign, [](char c) { return c == '\\'; })) % 2 == 1;
    if (is_escaped) return {span, std::move(link)};
    if ((traits & Mention::in_header) == 0) return {{sign, span.end}, concat("\\", text.substr(sign, 1), link)};
    return {{sign, span.end}, concat(before == '!' ? "&excl;" : "&bsol;", link)};
}

Span span_of(Lines& lines, const Place& place) {
    const size_t begin = lines.offset(place);
    return {begin, begin + place.length};
}

// `summary: [[ADR-001]] says` is no YAML, and `summary: [[ADR-001]]` is a list.
bool keeps_header(std::string_view text, const std::vector<NewLink>& links, size_t body) {
    Splices splices;
    for (const NewLink& link : links) {
        if (link.splice.span.begin < body) splices.push_back(link.splice);
    }
    return splices.empty() || read_frontmatter(spliced(text.substr(0, body), splices)).state == Header::read;
}

}  // namespace

bool wants_links(const Record& record, const File& file) {
    if (!has(record.config().rules, "wikilinks")) return false;
    return !file.facts.wikilinks.empty() || !bare_references(record, file).empty();
}

std::vector<NewLink> new_links(const Record& record, const File& file, std::string_view text) {
    Lines lines(text);
    std::vector<NewLink> links;
    for (const auto& [mention, destination] : bare_references(record, file)) {
        Span span = span_of(lines, mention.place);
        const std::string_view label = destination.label.empty() ? span.of(text) : destination.label;
        if (peek(text, span.begin - 1) == '[' && peek(text, span.end) == ']' && peek(text, span.begin - 2) != '\\') {
            span = {span.begin - 1, span.end + 1};
        }
        links.push_back({mention.place, link_at(text, span, label, destination.target, mention.traits)});
    }
    for (const Wikilink& wikilink : file.facts.wikilinks) {
        const Destination destination = destination_of(record, file, wikilink);
        if (destination.target.empty()) continue;
        links.push_back({wikilink.place, link_at(text, span_of(lines, wikilink.place), destination.label,
                                                 destination.target, wikilink.traits)});
    }
    std::ranges::sort(links, {}, &NewLink::place);
    const Frontmatter header = read_frontmatter(text);
    if (header.state == Header::read && !keeps_header(text, links, header.body)) {
        std::erase_if(links, [&](const NewLink& link) { return link.splice.span.begin < header.body; });
    }
    return links;
}

}  // namespace luria
