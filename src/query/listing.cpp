#include "query/listing.h"

#include <set>

#include "base/json.h"
#include "base/unicode.h"

namespace luria {
namespace {

Views tags_of(const Document& document) {
    Views tags = document.values("tags").all();
    if (document.scheme->axis != "tags")
        std::ranges::copy(document.values(document.scheme->axis), std::back_inserter(tags));
    return tags;
}

bool passes(const Strings& wanted, const Views& values) {
    return wanted.empty() || std::ranges::any_of(wanted, [&](const std::string& one) {
               return std::ranges::any_of(
                   values, [&](std::string_view value) { return unicode_lower(value) == unicode_lower(one); });
           });
}

std::string padded(std::string_view text, size_t width) {
    return printable(text) + std::string(width + 2 - std::min(width, display_width(printable(text))), ' ');
}

}  // namespace

std::vector<ListedDocument> select_documents(const Records& records, const DocumentFilter& filter) {
    std::vector<ListedDocument> selected;
    for (const auto& record : records) {
        for (const Document& document : record->documents()) {
            if (passes(filter.statuses, {document.status}) && passes(filter.tags, tags_of(document)))
                selected.push_back({record.get(), &document});
        }
    }
    return selected;
}

std::string nearest_filter(const Records& records, const DocumentFilter& filter) {
    std::set<std::string_view> statuses;
    std::set<std::string_view> tags;
    for (const auto& [record, document] : select_documents(records, {})) {
        statuses.insert(document->status);
        for (const std::string_view tag : tags_of(*document)) tags.insert(tag);
    }
    for (const auto& [wanted, known] : {std::pair(&filter.statuses, &statuses), std::pair(&filter.tags, &tags)}) {
        const Views candidates(known->begin(), known->end());
        for (const std::string& one : *wanted) {
            if (!passes({one}, candidates)) return suggestion(one, candidates);
        }
    }
    return {};
}

std::string documents_as_table(const std::vector<ListedDocument>& documents) {
    size_t code_width = 0;
    size_t status_width = 0;
    std::set<std::string_view> prefixes;
    std::set<const Scheme*> schemes;
    for (const auto& [record, document] : documents) {
        code_width = std::max(code_width, display_width(document->code));
        status_width = std::max(status_width, display_width(document->status));
        prefixes.insert(document->scheme->prefix);
        schemes.insert(document->scheme);
    }
    // Where two folders use one prefix, a code alone does not say which document it is.
    const bool names_folders = schemes.size() > prefixes.size();
    std::string text;
    const Scheme* scheme = nullptr;
    for (const auto& [record, document] : documents) {
        if (names_folders && std::exchange(scheme, document->scheme) != document->scheme)
            append(text, text.empty() ? "" : "\n", printable(scheme->dir), ":\n");
        append(text, padded(document->code, code_width), padded(document->status, status_width),
               printable(collapse_spaces(document->title)), "\n");
    }
    return text;
}

std::string documents_as_json(const std::vector<ListedDocument>& documents) {
    return json_list("documents", documents, [&](const ListedDocument& listed) {
        const Document& document = *listed.document;
        return OrderedJson{{"code", document.code},
                           {"path", document.file->path},
                           {"title", document.title},
                           {"status", or_null(document.status)},
                           {"in_force", document.in_force && !document.undecided},
                           {"date", or_null(document.date)},
                           {"tags", tags_of(document)},
                           {"superseded_by", listed.record->successors(document)}};
    });
}

}  // namespace luria
