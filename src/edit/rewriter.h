// Rewrites what one file says of a document that gets another number.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "edit/plan.h"
#include "git/history.h"
#include "record/record.h"

namespace luria {

struct NewNumber {
    const Record& record;
    const Document& document;
    int number = 0;
    size_t padding = 0;                                     // of the scheme's file names
    std::map<std::string, std::string, std::less<>> paths;  // old to new: the document's and its translations'
    std::map<std::string, std::string, std::less<>> slugs;  // likewise, of headings that hold the number
    bool name_is_unique = true;                             // no other folder has a file of that name
    // Set if another document has the number too. Only the document's own lines then cite it by code.
    const OwnLines* own = nullptr;
    // The rival has the same path too, so the same goes for links.
    bool shares_path = false;
};

struct Rewritten {
    Splices splices;
    std::vector<uint32_t> doubtful;  // lines on which the code may mean either document
};

// Codes are rewritten only if `reads_codes`; links and paths always are.
Rewritten rewrite_number(const NewNumber& change, const File& file, std::string_view text, bool reads_codes);

}  // namespace luria
