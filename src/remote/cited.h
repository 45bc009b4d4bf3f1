#pragma once

#include <string>
#include <vector>

#include "record/record.h"

namespace luria {

// A remote code that a record cites, at the first place where it does. It points into the record.
struct CitedCode {
    std::string_view code;
    std::string url;  // empty if it has none
    const Record* record = nullptr;
    const File* file = nullptr;
    Place place;
};

// Sorted by code. Records of one repository may give one code different URLs, and then it is listed for each.
std::vector<CitedCode> cited_remote_codes(const Records& records);

}  // namespace luria
