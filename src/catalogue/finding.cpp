#include "catalogue/finding.h"

#include <algorithm>

namespace luria {

size_t Verdict::count(Severity severity) const {
    return std::ranges::count(findings, severity, &Finding::severity);
}

}  // namespace luria
