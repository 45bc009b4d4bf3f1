// Whole verdicts in the cache. Today's commit is tomorrow's parent, and an unchanged work tree is linted many times.
#pragma once

#include <optional>
#include <string_view>

#include "catalogue/finding.h"
#include "record/cache.h"

namespace luria {

// `key` must cover all that the verdict depends on.
std::optional<Verdict> recall_verdict(const Cache& cache, std::string_view key);
void keep_verdict(const Cache& cache, std::string_view key, const Verdict& verdict);

}  // namespace luria
