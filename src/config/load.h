#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/config.h"
#include "git/snapshot.h"

namespace luria {

// Where to look for records, as paths in the repository.
struct RecordSearch {
    std::optional<std::string> root;  // from --root or LURIA_ROOT
    std::string current_folder;
};

// The records of a snapshot: none, one, or several in a monorepo. A bad config throws, naming file, line and key.
std::vector<Config> load_configs(const Snapshot& snapshot, const RecordSearch& search);

}  // namespace luria
