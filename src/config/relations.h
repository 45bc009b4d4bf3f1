// What a config asks of the graph that the documents' references form.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace luria {

struct Chain {
    std::string name;
    std::string scheme;
    Strings relations;
    std::string sibling;
    std::string output;
    std::string title;
    Strings facets = {"status"};
    std::string invariant;
};

struct Relations {
    std::vector<Chain> chains;
    Strings reliance;
    int load_bearing = 0;  // 0 if unset
};

}  // namespace luria
