#include "rules/checks.h"

namespace luria {

void check_relations(const Evidence& /*evidence*/, Findings& /*out*/) {}

}  // namespace luria
