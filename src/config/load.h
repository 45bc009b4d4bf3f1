#pragma once

#include <functional>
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

// Where a config file's parsed form is kept between runs, if anywhere.
struct TreeCache {
    std::function<Bytes(std::string_view file, std::string_view key)> read;
    std::function<void(std::string_view file, std::string_view key, std::string_view content)> write;
};

// The records of a snapshot: none, one, or several in a monorepo. A bad config throws, naming file, line and key.
std::vector<Config> load_configs(const Snapshot& snapshot, const RecordSearch& search, const TreeCache& cache = {});

}  // namespace luria
