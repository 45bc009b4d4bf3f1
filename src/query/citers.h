// `refs`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/record.h"

namespace luria {

// One citation. They come in the order of paths and lines.
struct Citer {
    std::string_view path;
    Place place;
    std::string code;
    const Record* record = nullptr;
    const Document* document = nullptr;  // null for a remote's code, or one that names nothing
};

std::vector<Citer> citations_of(const Record& record, std::string_view code);
// In a folder's citing files; or in one file, even if the record does not scan it.
std::vector<Citer> citations_in(const Record& record, std::string_view path);

std::string citers_as_text(const std::vector<Citer>& citers, bool with_status);
std::string citers_as_json(const std::vector<Citer>& citers);

}  // namespace luria
