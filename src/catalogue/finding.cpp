#include "catalogue/finding.h"

#include <algorithm>

#include "base/hash.h"
#include "base/text.h"

namespace luria {

std::string Finding::fingerprint() const {
    return to_hex(digest(join(Views{rule, path, subject, identity}, std::string_view("\0", 1))));
}

size_t Verdict::count(Severity severity) const {
    return std::ranges::count(findings, severity, &Finding::severity);
}

}  // namespace luria
