// The table between `<!-- luria:index -->` and `<!-- /luria:index -->` in a plain folder's own README.
#include "base/paths.h"
#include "base/unicode.h"
#include "record/plain.h"
#include "views/render.h"

namespace luria {
namespace {

std::string table_of(const Record& record, std::string_view folder) {
    std::string table = "\n\n| Code | Title | Status |\n|---|---|---|\n";
    for (const Scheme& scheme : schemes_in(record.config(), folder)) {
        for (const Document& document : record.documents(scheme)) {
            const Document* successor = document.in_force ? nullptr : plain_successor(record, document);
            // A comment in a title could close the region.
            append(table, "| ", file_link(cell(document.code), document, folder), " | ",
                   replace_all(cell(document.title), "<!--", "&lt;!--"), " | ", capitalised(lower(document.status)),
                   successor ? " by " + file_link(cell(successor->code), *successor, folder) : "", " |\n");
        }
    }
    return table + "\n";
}

}  // namespace

std::vector<Page> render_index_regions(const Record& record) {
    std::vector<Page> pages;
    for (const File& file : record.files()) {
        if (!file.reading.keeps_listed || !file.facts.has_region(index_region)) continue;
        pages.emplace_back(std::string(file.path), table_of(record, folder_of(file.path)), index_region);
    }
    return pages;
}

}  // namespace luria
