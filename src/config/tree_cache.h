// yaml-cpp needs longer for a large luria.yaml than a hook has for everything, so the tree is kept between runs.
#pragma once

#include <string_view>
#include <vector>

#include "config/load.h"
#include "config/tree.h"

namespace luria {

// What `parse_yaml` gives. A kept tree that is damaged counts as none.
Node parse_yaml_once(std::string_view text, std::string_view file, std::vector<ConfigWarning>& warnings,
                     const TreeCache& cache);

}  // namespace luria
