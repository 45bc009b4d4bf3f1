#pragma once

#include <vector>

#include "config/relations.h"
#include "record/graph.h"

namespace luria {

// A pattern's matches can multiply with each hop. Past either limit, which both grow with the record, it is refused.
inline constexpr size_t max_pattern_steps = 10'000'000;
inline constexpr size_t max_pattern_matches = 100'000;
inline constexpr size_t pattern_allowance_per_item = 20;  // for each document and each edge

// The documents at a pattern's first node, at the named nodes between, and at its last node.
using PatternMatch = std::vector<const Document*>;

// Each distinct match once, in the order of the first node's documents. One document may stand at several nodes.
std::vector<PatternMatch> matches_of(const Record& record, const Graph& graph, const Pattern& pattern);

}  // namespace luria
