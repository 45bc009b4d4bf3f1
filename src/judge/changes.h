// Rules see nothing but the config, the list of paths and each file's facts. So it can often be known, at a cost that
// hardly depends on the record's size, that two snapshots get the same verdict.
#pragma once

#include <string>
#include <vector>

#include "record/fact_store.h"

namespace luria {

// Whether the edits from `before` to `after` leave all of those as they were, but for where things stand in a file.
// `configs` are those of `after`.
bool means_the_same(const std::vector<Config>& configs, const Snapshot& before, const Snapshot& after,
                    FactStore& store);

// Equal for two snapshots whose verdicts are equal. Empty if the record reads a file that has no blob id.
std::string identity_of(const std::vector<Config>& configs, const Snapshot& snapshot);

}  // namespace luria
