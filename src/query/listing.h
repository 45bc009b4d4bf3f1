// `list`.
#pragma once

#include <string>
#include <vector>

#include "record/record.h"

namespace luria {

// Letter case does not count, and an empty list lets everything through.
struct DocumentFilter {
    Strings statuses;
    Strings tags;
};

struct ListedDocument {
    const Record* record;
    const Document* document;
};

std::vector<ListedDocument> select_documents(const Records& records, const DocumentFilter& filter);
// "; did you mean `x`?" for a status or tag that no document has.
std::string nearest_filter(const Records& records, const DocumentFilter& filter);

std::string documents_as_table(const std::vector<ListedDocument>& documents);
std::string documents_as_json(const std::vector<ListedDocument>& documents);

}  // namespace luria
