// A chain, walked: which documents form a line, and in what order. Its page and its rules both read this.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "config/relations.h"
#include "record/document.h"

namespace luria {

class Graph;
class Record;

// One edge of a chain. A sibling edge has no direction.
struct Descent {
    const Document* step = nullptr;
    const Document* parent = nullptr;
    uint32_t relation = 0;                 // in Chain::relations
    bool in_cycle = false;                 // the parent descends from the step
    std::vector<const Document*> through;  // a pattern's named inner nodes
};

struct ChainStep {
    const Document* document = nullptr;
    const Document* parent = nullptr;  // the one that it nests under
    uint32_t depth = 0;
    std::span<const Descent> descents;  // by relation, then by the parent's code
    bool alongside = false;             // only sibling edges join it
};

struct ChainLine {
    std::vector<ChainStep> steps;  // as the page lists them
    Views shared;                  // the values of the chain's invariant that all steps hold, sorted
};

struct Lineage {
    Lineage(const Record& record, const Graph& graph, const Chain& walked);
    Lineage(const Lineage&) = delete;
    Lineage& operator=(const Lineage&) = delete;
    Lineage(Lineage&&) = default;
    Lineage& operator=(Lineage&&) = default;
    ~Lineage() = default;

    const Chain* chain;
    std::vector<Descent> descents;
    std::vector<Descent> siblings;
    std::vector<ChainLine> lines;  // by their smallest codes
};

}  // namespace luria
