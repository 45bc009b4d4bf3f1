// Says, beside each doubtful citation, that it is meant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edit/draft.h"

namespace luria {

// A citation that needs a look, and the directive that would excuse it.
struct OpenSite {
    const File* file = nullptr;
    Place place;
    std::string code;
    std::string_view directive;
};

// Those of `code`, or all if that is empty, in path order.
std::vector<OpenSite> open_sites(const Record& record, std::string_view code, const PathTest& wanted);

struct Acknowledgement {
    std::string code;
    std::string reason;
    std::string until;  // may be empty
    bool whole_file = false;
};

// Gives the number of sites. Refuses if one of them is in a file that cannot hold a comment.
size_t acknowledge(Draft& draft, const Record& record, const Acknowledgement& given, const PathTest& wanted);

}  // namespace luria
