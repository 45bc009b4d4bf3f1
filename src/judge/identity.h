// Rules see nothing but the config, the list of paths and each file's facts, so paths and blob ids settle a verdict.
#pragma once

#include <string>
#include <vector>

#include "config/config.h"
#include "git/snapshot.h"

namespace luria {

// Equal for two snapshots whose verdicts are equal. Empty if the record reads a file that has no blob id.
std::string identity_of(const std::vector<Config>& configs, const Snapshot& snapshot);

}  // namespace luria
