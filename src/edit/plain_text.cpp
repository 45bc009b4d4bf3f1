#include "edit/plain_text.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "config/plain.h"
#include "edit/header.h"
#include "edit/names.h"
#include "record/targets.h"
#include "scan/plain.h"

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

// Replaces the first line of a value that stands in the frontmatter or the body.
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

// adr-tools uses the heading, log4brains the file's name, and MADR the code.
std::string label_for(const Record& record, const Document& successor) {
    const PlainName name = parse_plain_name(file_name(successor.file->path)).value_or(PlainName());
    if (successor.is_temporary() || record.snapshot().find(record.config().path(".log4brains.yml")))
        return std::string(name.stem);
    const std::string text = with_usual_saving(record.snapshot().read(*successor.file->entry).view());
    const std::string_view heading = find_plain_parts(text).heading.of(text);
    const std::string_view digits = parse_plain_heading(heading).digits;
    const bool is_adr_tools =
        !digits.empty() && heading.starts_with(concat(digits, ". ")) && heading.find_first_of("[]|") == npos;
    return is_adr_tools ? std::string(heading) : concat("ADR-", name.digits);
}

// Gives a record without a status the place for one that its neighbours have.
void add_status(Plan& plan, const Record& record, const Document& document) {
    const std::string_view path = document.file->path;
    std::string lines = "## Status\n\nx";
    for (const Document& other : record.documents(*document.scheme)) {
        if (other.force == Force::unknown) continue;
        const std::string text = with_usual_saving(plan.text(other.file->path));
        const size_t at = find_plain_parts(text).status.begin;
        const std::string_view label = slice(text, line_begin(text, at), at);
        if (read_frontmatter(text).yaml.holds(at)) return HeaderEditor(plan, path).set("status", "x");
        if (contains(label, ":") && !contains(label, "|")) lines = concat(label, "x");
        break;
    }
    const std::string text = plan.text(path);
    const Span heading = find_plain_parts(text).heading;
    size_t at = heading.end == 0 ? read_frontmatter(text).body : std::min(line_end(text, heading.end) + 1, text.size());
    if (heading.end != 0 && peek(text, at) == '=') at = std::min(line_end(text, at) + 1, text.size());
    const std::string added = concat(at > 0 && text[at - 1] != '\n' ? "\n" : "", "\n", lines,
                                     is_one_of(peek(text, at), "\r\n") ? "\n" : "\n\n");
    plan.splice(path, {{{at, at}, replace_all(added, "\n", line_end_of(text))}});
}

}  // namespace

std::string in_case_of(std::string_view model, std::string_view word) {
    return is_lower(peek(model, skip(model, 0, std::not_fn(is_letter)))) ? lower(word) : std::string(word);
}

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

void supersede_plain_record(Plan& plan, const Record& record, const Document& old, const Document& successor) {
    const std::string_view path = old.file->path;
    if (find_plain_parts(plan.lines(path)).status.end == 0) add_status(plan, record, old);
    const std::string text = plan.text(path);
    const Span status = find_plain_parts(text).status;
    const bool in_header = read_frontmatter(text).yaml.holds(status.begin);
    const std::string label = label_for(record, successor);
    const bool code_will_do = in_header && label.starts_with("ADR-") && !successor.duplicate &&
                              record.cited(*old.file, successor.code) == &successor;
    std::string value =
        concat(in_case_of(old.status.empty() ? successor.status : old.status, "Superseded"), " by ",
               code_will_do ? label : concat("[", label, "](", link_to_file(successor, old.file->link_base), ")"));
    // What the line goes on to say of other records stays true.
    const std::string_view said = in_header
                                      ? old.facts().value("status")
                                      : slice(text, status.begin, std::min(status.end, line_end(text, status.begin)));
    if (const size_t word = said.find(old.status); !old.status.empty() && word != npos) {
        const std::string_view rest = trim(said.substr(word + old.status.size()));
        const size_t more = skip(rest, 0, [](char c) { return is_blank(c) || is_one_of(c, "*_,;.:"); });
        if (contains(rest, "](") || !find_codes(rest, record.lexicon(), false).empty()) {
            value += rest.starts_with("by ") ? concat(" and", rest.substr(2)) : concat("; ", rest.substr(more));
        }
    }
    set_part(plan, path, &PlainParts::status, value);
}

}  // namespace luria
