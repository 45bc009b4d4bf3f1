// `graph`. Arrows run forward in time: from a document to its successor, and to those that it influenced.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "record/record.h"

namespace luria {

struct Arrow {
    const Document* from = nullptr;
    const Document* to = nullptr;
    std::string label;
    bool is_succession = false;
};

struct Diagram {
    std::vector<const Document*> documents;
    std::vector<Arrow> arrows;
};

// `relations` are further reference fields to draw. Throws for one that no scheme has.
Diagram diagram_of(const Records& records, const Strings& relations);
// Drops the documents that no arrow touches.
void keep_connected(Diagram& diagram);
// Keeps the document, what its arrows lead to and what leads to it.
void keep_relatives(Diagram& diagram, const Document& document);

std::string as_mermaid(const Diagram& diagram);
std::string as_dot(const Diagram& diagram);

}  // namespace luria
