// Who depends on whom, over the references that the config lists under `reliance`.
#pragma once

#include <cstdint>
#include <vector>

#include "record/record.h"

namespace luria {

bool relies_directly(const Record& record, const Document& dependent, const Document& premise);

// In the order of the record's documents: how many others depend on each undecided one, directly or not. 0 for the
// rest.
std::vector<uint32_t> count_dependents(const Record& record);

}  // namespace luria
