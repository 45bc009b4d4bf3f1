// Two versions of one file, compared by their facts. Where things stand is ignored, though not their order: rules
// compare line numbers and never count with them.
#pragma once

#include <optional>
#include <string>

#include "scan/facts.h"

namespace luria {

// Whether every rule says the same of both.
bool same_meaning(const Facts& a, const Facts& b);

struct Rewording {
    // Bytes for `unpack_facts`: each mention and link that one version has more often than the other. Empty if none.
    std::string references;
    bool changes_anchors = false;
};

// Nothing if the two differ in more than that.
std::optional<Rewording> rewording_between(const Facts& a, const Facts& b);

}  // namespace luria
