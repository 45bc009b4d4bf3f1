// Raw HTML inside Markdown: comments, anchors, and the text between tags.
#include "base/text.h"
#include "scan/markdown.h"

namespace luria {
namespace {

size_t end_after(std::string_view text, std::string_view closing, size_t from) {
    const size_t found = search(text, closing, from);
    return found == npos ? text.size() : found + closing.size();
}

// Reads the attributes from `at` on, and gives the tag's end.
size_t read_attributes(Outline& outline, std::string_view text, size_t at, bool names_anchor) {
    while (at < text.size() && text[at] != '>') {
        const size_t name_end = skip(text, at, [](char c) { return !is_space(c) && !is_one_of(c, "=>"); });
        const std::string_view name = slice(text, at, name_end);
        at = skip(text, name_end, is_space);
        if (peek(text, at) != '=') continue;
        at = skip(text, at + 1, is_space);
        const char quote = is_one_of(peek(text, at), "\"'") ? text[at++] : '\0';
        const size_t end =
            skip(text, at, [&](char c) { return quote != '\0' ? c != quote : !is_space(c) && c != '>'; });
        const std::string value = with_line_feeds(slice(text, at, end));
        if (equal_ignoring_case(name, "id")) outline.anchors.push_back({value, AnchorKind::id});
        if (names_anchor && equal_ignoring_case(name, "name")) outline.anchors.push_back({value, AnchorKind::name});
        at = end + (quote != '\0' ? 1 : 0);
    }
    return std::min(at + 1, text.size());
}

size_t read_tag(Outline& outline, std::string_view text, size_t at, bool& in_anchor) {
    const bool closes = peek(text, at + 1) == '/';
    const size_t begin = at + (closes ? 2 : 1);
    const std::string name = lower(slice(text, begin, skip(text, begin, is_word)));
    const size_t end = read_attributes(outline, text, begin + name.size(), name == "a");
    if (name == "a") in_anchor = !closes && peek(text, end - 2) != '/';
    return !closes && (name == "script" || name == "style") ? end_after(text, concat("</", name, ">"), end) : end;
}

bool starts_markup(std::string_view text, size_t at) {
    return text[at] == '<' && (is_letter(peek(text, at + 1)) || is_one_of(peek(text, at + 1), "/!?"));
}

}  // namespace

void add_html(Outline& outline, std::string_view text, Span part, bool is_block, bool& in_anchor) {
    text = text.substr(0, part.end);
    for (size_t at = part.begin; at < text.size();) {
        size_t end = at;
        if (text.substr(at).starts_with("<!--")) {
            end = end_after(text, "-->", at + 2);
            outline.zones.push_back({{at, end}, Zone::comment});
        } else if (starts_markup(text, at)) {
            end = read_tag(outline, text, at, in_anchor);
        } else {
            while (end < text.size() && !starts_markup(text, end)) ++end;
            if (is_block) outline.zones.push_back({{at, end}, in_anchor ? Zone::label : Zone::html_prose});
        }
        at = end;
    }
}

}  // namespace luria
