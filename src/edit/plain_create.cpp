// `new` in a plain folder.
#include <utility>

#include "base/paths.h"
#include "base/saving.h"
#include "edit/header.h"
#include "edit/names.h"
#include "edit/plain_text.h"

namespace luria {
namespace {

constexpr std::string_view nygard_form =
    "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Context\n\n## Decision\n\n## Consequences\n";

std::optional<std::string> folder_template(const Record& record, const Scheme& scheme) {
    for (const std::string& folder : {scheme.dir, join_path(scheme.dir, "templates")}) {
        for (const Entry& entry : record.snapshot().below(folder)) {
            const File* file = record.file(entry.path);
            if (folder_of(entry.path) != folder || !entry.is_file() || !is_markdown(entry.path) ||
                (file && file->document))
                continue;
            if (contains(lower(file_name(entry.path)), "template"))
                return with_usual_saving(record.snapshot().read(entry).view());
        }
    }
    return std::nullopt;
}

// The lines of a record that are its form, not its content: title, status, date, their table's head, and sections.
std::string skeleton_of(std::string_view text) {
    const Frontmatter header = read_frontmatter(text);
    Outline outline;
    add_to_outline(outline, text, {header.body, text.size()});
    const PlainParts parts = find_plain_parts(text, header, outline);
    std::string fields;
    for (const YamlField& field : header.fields) {
        if (has(Views{"title", "status", "date"}, lower(field.name))) append(fields, field.name, ": x\n");
    }
    std::string form = fields.empty() ? "" : concat("---\n", fields, "---\n\n");
    const size_t last_part = std::max(parts.status.begin, parts.date.begin);
    bool parted = false;
    for (size_t at = header.body; at < text.size(); at = line_end(text, at) + 1) {
        const Span line{at, line_end(text, at)};
        const auto holds = [&](Span part) { return part.end != 0 && line.holds(part.begin); };
        const auto is_rule = [](std::string_view row) {
            return contains(row, "|") && row.find_first_not_of("|-: \t\r") == npos;
        };
        const std::string_view next =
            line.end < text.size() ? slice(text, line.end + 1, line_end(text, line.end + 1)) : "";
        const bool is_table_head = at < last_part && (is_rule(line.of(text)) || is_rule(next));
        const bool is_section = line.of(text).starts_with("## ") && !outline.is_code(at);
        if (holds(parts.heading) || holds(parts.status) || holds(parts.date) || is_table_head || is_section) {
            append(form, std::exchange(parted, false) && !form.empty() && !form.ends_with("\n\n") ? "\n" : "",
                   holds(parts.heading) && !line.of(text).starts_with('#') ? "# " : "", trim_right(line.of(text)),
                   "\n");
        } else if (trim(line.of(text)).empty()) {
            parted = true;
        }
    }
    return parts.heading.end == 0 ? form + "\n# x\n" : form;
}

// `title` with the number that `model`, a heading, would give it.
std::string numbered_like(std::string_view model, int number, std::string_view title) {
    const PlainHeading parts = parse_plain_heading(model);
    if (parts.digits.empty() || number < 0) return std::string(title);
    const auto begin = static_cast<size_t>(parts.digits.data() - model.data());
    const size_t end = parts.title.empty() ? model.size() : parts.title.data() - model.data();
    return concat(model.substr(0, begin), spelled_like(parts.digits, number, 3),
                  slice(model, begin + parts.digits.size(), end), parts.title.empty() ? " " : "", title);
}

}  // namespace

void create_plain_record(Plan& plan, const Record& record, const Scheme& scheme, const std::string& path, int number,
                         std::string_view title) {
    const Document* model = newest_of(record, scheme);
    const std::string sample = model ? with_usual_saving(plan.text(model->file->path)) : "";
    std::string text = folder_template(record, scheme)
                           .value_or(model ? in_style_of(sample, skeleton_of(sample)) : std::string(nygard_form));
    text = replace_all(text, "NUMBER", std::to_string(number));
    const Span heading = find_plain_parts(text).heading;
    const std::string style(model ? find_plain_parts(sample).heading.of(sample) : heading.of(text));
    if (heading.end != 0) text = spliced(text, {{heading, numbered_like(style, number, title)}});
    plan.create(path, text);
    if (const Frontmatter header = read_frontmatter(text); named(header.fields, "title")) {
        const Frontmatter other = read_frontmatter(sample);
        const YamlField* like = named(other.fields, "title");
        HeaderEditor(plan, path).set("title", numbered_like(like ? join(like->values, "") : "", number, title));
    }
    set_part(plan, path, &PlainParts::status,
             in_case_of(model && !model->status.empty() ? model->status : find_plain_parts(text).status.of(text),
                        "Proposed"));
    set_part(plan, path, &PlainParts::date, now().date());
}

}  // namespace luria
