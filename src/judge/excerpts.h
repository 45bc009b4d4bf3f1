// Facts keep no text, so the lines that findings point at are read afterwards, and only for those that are shown.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "catalogue/finding.h"
#include "git/snapshot.h"
#include "scan/lines.h"

namespace luria {

// Keeps the file that it read last.
class SourceLines {
public:
    // Empty if the finding has no line. It is valid until the next call.
    std::string_view line(const Snapshot& snapshot, const Finding& finding);

private:
    const Entry* entry_ = nullptr;
    Bytes bytes_;
    Lines lines_{{}};
};

// `findings` are sorted by path.
void add_excerpts(std::vector<Finding>& findings, const Snapshot& snapshot);

}  // namespace luria
