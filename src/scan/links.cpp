#include <utility>

#include "scan/scanning.h"

namespace luria {
namespace {

// Targets with such characters are patterns or placeholders more often than paths.
bool is_checkable(std::string_view target) {
    const auto is_odd = [](char c) { return !is_word(c) && is_one_of(c, "{}\\|()[]*?<>"); };
    return is_relative_target(target) && std::ranges::none_of(target, is_odd);
}

std::string_view code_of_label(const Scanning& source, Span label) {
    const auto found =
        std::ranges::lower_bound(source.codes, label.begin, {}, [](const Code& code) { return code.span.begin; });
    const bool is_label =
        found != source.codes.end() && found->span.begin == label.begin && found->span.end == label.end;
    return is_label && found->kind == CodeKind::local ? found->canonical : std::string_view();
}

bool may_hold_wikilink(const Scanning& source, Span span) {
    const Zone zone = source.outline.zone_at(span.begin + 2);
    if (zone == Zone::inline_code || zone == Zone::code_block || zone == Zone::comment) return false;
    if (zone == Zone::label && peek(source.text, span.end) == '(') return false;  // a link whose label is `[1]`
    return !source.in_header(span.begin) || source.is_prose_field(source.field_at(span.begin));
}

}  // namespace

bool is_relative_target(std::string_view target) {
    if (target.empty() || is_one_of(target[0], "/#")) return false;
    const size_t scheme = skip(target, 0, [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "+-."); });
    return !is_letter(target[0]) || peek(target, scheme) != ':';
}

std::string scan_links(Scanning& source) {
    std::vector<MarkdownLink>& links = source.outline.links;
    const auto position = [](const MarkdownLink& link) { return link.target.begin; };
    if (!std::ranges::is_sorted(links, {}, position)) std::ranges::stable_sort(links, {}, position);
    std::string bytes;
    bytes.reserve(links.size() * 64);
    size_t previous = npos;
    for (const MarkdownLink& link : links) {
        const std::string_view target = link.target.of(source.text);
        // Several reference links share one definition.
        if (std::exchange(previous, link.target.begin) == link.target.begin || !is_checkable(target)) continue;
        pack(bytes, Link{target, source.lines.place(link.target), code_of_label(source, link.label)});
    }
    return bytes;
}

std::string scan_wikilinks(Scanning& source, std::vector<Span>& spans) {
    const std::string_view text = source.text;
    std::string bytes;
    for (size_t at = text.find("[["); at != npos; at = text.find("[[", at + 1)) {
        const size_t close = skip(text, at + 2, [](char c) { return c != '[' && c != ']' && c != '\n'; });
        const std::string_view inner = slice(text, at + 2, close);
        const Span span{at, close + 2};
        if (!text.substr(close).starts_with("]]") || inner.empty() || inner[0] == '|') continue;
        if (!may_hold_wikilink(source, span)) continue;
        const size_t bar = std::min(inner.find('|'), inner.size());
        const bool escaped_bar = bar < inner.size() && inner[bar - 1] == '\\';  // as a table cell needs it
        Wikilink wikilink{trim(inner.substr(0, bar - (escaped_bar ? 1 : 0))),
                          trim(inner.substr(std::min(bar + 1, inner.size()))), source.lines.place(span)};
        if (source.outline.zone_at(at) == Zone::html_prose) wikilink.traits |= Mention::in_html;
        if (source.in_header(at)) wikilink.traits |= Mention::in_header;
        pack(bytes, wikilink);
        spans.push_back(span);
    }
    return bytes;
}

}  // namespace luria
