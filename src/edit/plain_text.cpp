#include "edit/plain_text.h"

#include <functional>

#include "edit/header.h"

namespace luria {

void set_part(Plan& plan, std::string_view path, Span PlainParts::*which, std::string_view value) {
    const std::string text = plan.text(path);
    const Span part = find_plain_parts(text).*which;
    if (part.end == 0) return;
    for (const YamlField& field : read_frontmatter(text).fields) {
        if (field.span.begin == part.begin) return HeaderEditor(plan, path).set(field.name, value);
    }
    Span line{part.begin, std::min(part.end, skip_back(text, line_end(text, part.begin), is_space))};
    // As in `**Status: Accepted**`, where the marks close what the label opened.
    const size_t marks = skip_back(text, line.end, [](char c) { return c == '*' || c == '_'; });
    if (marks > line.begin && text.find_first_of("*_", line.begin) == marks) line.end = marks;
    if (which == &PlainParts::status && text.find('|', line.begin) < part.end)
        line.end = part.end;  // a list of choices
    plan.splice(path, {{line, std::string(value)}});
}

std::string in_case_of(std::string_view model, std::string_view word) {
    return is_lower(peek(model, skip(model, 0, std::not_fn(is_letter)))) ? lower(word) : std::string(word);
}

}  // namespace luria
