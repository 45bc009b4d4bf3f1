#include "query/citers.h"

#include <fmt/core.h>

#include "base/json.h"
#include "base/paths.h"
#include "base/unicode.h"

namespace luria {
namespace {

// An empty `code` stands for every one.
void add_citations(const Record& record, const File& file, std::string_view code, std::vector<Citer>& out) {
    each_citation(record, file, [&](const Mention& mention, const Document* document) {
        if (code.empty() || mention.code == code)
            out.push_back({file.path, mention.place, std::string(mention.code), &record, document});
    });
}

std::string standing_of(const Citer& citer) {
    if (!citer.document) {
        const std::string url = citer.record->remote_url(citer.code);
        return url.empty() ? "(names no document)" : url;
    }
    const Document& document = *citer.document;
    const Strings successors = document.in_force ? Strings() : citer.record->successors(document);
    return concat("(", document.status.empty() ? "no status" : document.status, successors.empty() ? "" : " by ",
                  join(successors, ", "), ") ", collapse_spaces(document.title));
}

}  // namespace

std::vector<Citer> citations_of(const Record& record, std::string_view code) {
    std::vector<Citer> found;
    if (code.empty()) return found;
    for (const File& file : record.files()) add_citations(record, file, code, found);
    return found;
}

std::vector<Citer> citations_in(const Record& record, std::string_view path) {
    std::vector<Citer> found;
    for (const File& file : record.files()) {
        if (file.path == path || is_below(file.path, path)) add_citations(record, file, {}, found);
    }
    const Entry* entry = record.snapshot().find_file(path);
    const File* known = record.file(path);
    if (!entry || (known && known->citing) || !is_below(path, record.config().root)) return found;
    File file = known && known->role != Role::page
                    ? *known
                    : File{entry, entry->path, Role::source, {syntax_of(path)}, false, folder_of(entry->path)};
    const std::string facts = scan(record.snapshot().read(*entry).view(), file.reading, record.lexicon());
    file.facts = unpack_facts(facts);
    file.citing = true;
    add_citations(record, file, {}, found);
    return found;
}

std::string citers_as_text(const std::vector<Citer>& citers, bool with_status) {
    std::string text;
    for (const Citer& citer : citers) {
        text += printable(fmt::format("{}:{}", citer.path, citer.place.line) +
                          (with_status ? concat(": ", citer.code, " ", standing_of(citer)) : "")) +
                "\n";
    }
    return text;
}

std::string citers_as_json(const std::vector<Citer>& citers) {
    return json_list("citations", citers, [](const Citer& citer) {
        const Document* document = citer.document;
        return OrderedJson{{"path", citer.path},
                           {"line", citer.place.line},
                           {"column", citer.place.column},
                           {"code", citer.code},
                           {"title", document ? OrderedJson(document->title) : OrderedJson()},
                           {"status", document ? OrderedJson(document->status) : OrderedJson()}};
    });
}

}  // namespace luria
