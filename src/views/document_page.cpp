// A scheme whose documents are all shown on one page.
#include "base/paths.h"
#include "record/targets.h"
#include "views/render.h"

namespace luria {
namespace {

std::string section_body(const Document& document) {
    const std::string_view body = trim(document.facts().body);
    const Heading heading = parse_heading(body.substr(0, line_end(body, 0)));
    if (!body.starts_with('#') || heading.code.empty()) return std::string(body);
    const std::string number = document.is_temporary() ? document.code : std::to_string(document.number);
    return concat("## ", number, ". ", body.substr(heading.title.data() - body.data()));
}

std::string influences(const Record& record, const Document& document, std::string_view folder) {
    Strings links;
    for (const std::string_view value : document.values(document.scheme->influence)) {
        const Document* source = record.document(parse_code(value, record.lexicon()).canonical);
        links.push_back(source && !source->is_temporary() ? file_link(value, *source, folder) : std::string(value));
    }
    return join(links, ", ");
}

std::string closing_line(const Record& record, const Document& document, std::string_view folder) {
    std::string line = concat("*v", std::to_string(document.version));
    if (const std::string shapers = influences(record, document, folder); !shapers.empty()) {
        append(line, " · shaped by ", shapers);
    }
    const bool has_successors = !document.values(document.scheme->successor).empty();
    const std::string status =
        has_successors ? rebased(status_text(record, document), document.scheme->dir, folder) : document.whole_status();
    if (status != document.scheme->active) append(line, " · **", status, "**");
    if (const std::string_view origin = document.facts().value("origin"); !origin.empty()) {
        append(line, " · origin: ", origin.substr(0, origin.find_last_not_of('.') + 1));
    }
    return line + "*";
}

}  // namespace

std::vector<Page> render_document_page(const Record& record, const Scheme& scheme) {
    std::vector<Page> pages;
    if (scheme.output.empty()) return pages;
    Strings sections;
    for (const Document& document : record.documents(scheme)) {
        sections.push_back(concat(anchor_tag(record, anchor_of(document)), "\n\n", section_body(document), "\n\n",
                                  closing_line(record, document, folder_of(scheme.output))));
    }
    const std::string head = record.config().conventions.value_pages ? "" : stamp("the documents") + "\n\n";
    const std::string stub =
        stub_of(record, scheme, concat("# ", scheme.prefix, " documents\n\n", head, "{principles}\n"));
    pages.emplace_back(scheme.output, replace_all(stub, "{principles}", join(sections, "\n\n")));
    return pages;
}

}  // namespace luria
