// What `remotes` prints. `found` has one diagnosis for each of `cited`.
#pragma once

#include <span>
#include <string>

#include "remote/cited.h"
#include "remote/probe.h"

namespace luria {

std::string citations_as_text(std::span<const CitedCode> cited);
std::string citations_as_json(std::span<const CitedCode> cited);

// Only what is not ok; then the counts, unless `quiet`.
std::string probes_as_text(std::span<const CitedCode> cited, std::span<const Diagnosis> found, bool quiet);
std::string probes_as_json(std::span<const CitedCode> cited, std::span<const Diagnosis> found);

}  // namespace luria
