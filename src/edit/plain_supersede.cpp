// `supersede` in a plain folder.
#include "base/paths.h"
#include "base/saving.h"
#include "config/plain.h"
#include "edit/header.h"
#include "edit/plain_text.h"
#include "record/targets.h"

namespace luria {
namespace {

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
