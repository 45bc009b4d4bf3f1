#include "edit/kept_index.h"

#include "base/paths.h"
#include "config/plain.h"
#include "edit/faults.h"
#include "edit/names.h"
#include "edit/plain_text.h"
#include "record/plain.h"
#include "record/targets.h"
#include "scan/plain.h"
#include "views/render.h"

namespace luria {
namespace {

Span line_at(std::string_view text, uint32_t number) {
    const size_t begin = Lines(text).offset({number, 1});
    return {begin, std::max(begin, skip_back(text, line_end(text, begin), is_space))};
}

std::string_view stem_of(const Document& document) {
    return parse_plain_name(file_name(document.file->path)).value_or(PlainName()).stem;
}

// Says of `document` what the index says of `model`.
class EntryWriter {
public:
    EntryWriter(const Document& model, const Document& document) : model_(model), document_(document) {}

    [[nodiscard]] std::string row(std::string_view line) const {
        Splices splices;
        for (const Span span : cells_of(line, {0, line.size()})) {
            const std::string_view said = span.of(line);
            std::string text;
            if (!contains(said, "](") && said != model_.title && read_status_word(said).force != Force::unknown) {
                text = in_case_of(read_status_word(said).word, document_.status);
            } else if (said.size() >= 8 && parse_moment(said)) {
                text = now().date();
            } else {
                text = contains(said, "](") ? link(said) : words(said, "");
            }
            splices.push_back({span, cell(text)});
        }
        return spliced(line, std::move(splices));
    }

    [[nodiscard]] std::string item(std::string_view line) const {
        const size_t text = skip(line, 0, [](char c) { return is_blank(c) || is_digit(c) || is_one_of(c, "-*+."); });
        return concat(line.substr(0, text), link(line.substr(text)));
    }

private:
    // `[ADR-004](…) - Title`
    [[nodiscard]] std::string link(std::string_view said) const {
        const size_t middle = std::min(said.find("]("), said.size());
        const size_t open = said.rfind('[', middle);
        const std::string_view rest = said.substr(std::min(said.find(')', middle), said.size() - 1) + 1);
        const size_t title = rest.find(model_.title);
        const std::string label = open == npos ? "" : words(slice(said, open + 1, middle), document_.title);
        const std::string escaped =
            replace_all(replace_all(label.empty() ? document_.code : label, "[", "\\["), "]", "\\]");
        return concat("[", escaped, "](", said.substr(middle).starts_with("](./") ? "./" : "",
                      link_target(file_name(document_.file->path)), ")",
                      title == npos ? "" : concat(rest.substr(0, title), document_.title));
    }

    // A title, a file's name, or a number with or without a title.
    [[nodiscard]] std::string words(std::string_view said, std::string_view otherwise) const {
        if (said == model_.title) return std::string(document_.title);
        if (said.starts_with(stem_of(model_))) return concat(stem_of(document_), said.substr(stem_of(model_).size()));
        const size_t begin = skip(said, 0, [](char c) { return !is_digit(c); });
        const size_t end = skip(said, begin, is_digit);
        if (begin > 5 || parse_number(slice(said, begin, end)) != model_.number) return std::string(otherwise);
        const size_t title = skip(said, end, [](char c) { return !is_word(c); });
        return concat(said.substr(0, begin), spelled_like(slice(said, begin, end), document_.number, 3),
                      slice(said, end, title), title < said.size() ? document_.title : "");
    }

    const Document& model_;
    const Document& document_;
};

const Document* listed_document(const Record& record, const File& index, const Listed& listed) {
    if (listed.is_number) return record.cited(index, numbered_code("ADR", parse_number(listed.name).value_or(0)));
    std::string path;
    resolve_link(path, index, listed.name);
    const File* reached = served_for(record, path);
    return reached ? reached->document : nullptr;
}

void add_entry(Plan& plan, const Record& record, const File& index, const Document& document) {
    const std::string text = plan.lines(index.path);
    Lines lines(text);
    const Document* model = nullptr;
    uint32_t model_line = 0;
    uint32_t previous = 0;
    for (const Listed& listed : index.facts.listed) {
        if (std::exchange(previous, listed.place.line) == listed.place.line) continue;
        const Document* each = listed_document(record, index, listed);
        const std::string_view line = trim(lines.line(listed.place.line));
        // A list's heading may say that its entries are retired.
        const bool is_entry = line.starts_with('|') || (listed.claim != Force::retired && !is_letter(line[0]));
        if (each && is_entry && (!model || each > model))
            std::tie(model, model_line) = std::pair(each, listed.place.line);
    }
    const std::string_view line_break = line_end_of(text);
    if (!model) {
        const std::string entry =
            concat("- ", file_link(document.code, document, index.link_base), " (", lower(document.status), ")");
        return plan.write(index.path,
                          concat(text, text.ends_with('\n') ? "" : line_break, line_break, entry, line_break));
    }
    const Span line = line_at(text, model_line);
    const EntryWriter writer(*model, document);
    const std::string entry =
        trim(line.of(text)).starts_with('|') ? writer.row(line.of(text)) : writer.item(line.of(text));
    plan.splice(index.path, {{{line.end, line.end}, concat(line_break, entry)}});
}

void retire_entry(Plan& plan, const File& index, uint32_t number, const Document& document) {
    const std::string text = plan.lines(index.path);
    const Span line = line_at(text, number);
    const bool is_row = trim(line.of(text)).starts_with('|');
    const size_t after_link = std::min(text.find(')', line.begin), line.end);
    const Views remarks = is_row ? split(line.of(text), "|") : split(slice(text, after_link, line.end), "()[]:,-");
    for (const std::string_view remark : remarks) {
        const StatusWord status = read_status_word(remark);
        if (status.force != Force::in_force || contains(remark, "](") || trim(remark) == document.title) continue;
        const auto begin = static_cast<size_t>(status.word.data() - text.data());
        return plan.splice(index.path, {{{begin, begin + status.word.size()}, in_case_of(status.word, "Superseded")}});
    }
    // It is the heading above that says so.
    if (!is_row) plan.splice(index.path, {{{line.end, line.end}, " (superseded)"}});
}

}  // namespace

void update_kept_index(Plan& plan, const Record& record, const Document& document) {
    if (!record.config().conventions.adr_folders) return;
    for (const Finding& finding : ask_rules(record, check_indexes)) {
        if (finding.subject != document.code || folder_of(finding.path) != document.scheme->dir) continue;
        const File& index = *record.file(finding.path);
        if (finding.place.line == 0) {
            add_entry(plan, record, index, document);
        } else if (!document.in_force) {
            retire_entry(plan, index, finding.place.line, document);
        }
    }
}

}  // namespace luria
