// The edges that the documents' references form, built once for every rule and view that asks about them.
//
// A relates to B by the field F when A lists B in F, or B lists A in F's converse. So a relation with a converse is two
// edges, one seen from each end, and each knows which of the two documents store it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "record/lineage.h"

namespace luria {

struct Edge {
    const Document* from = nullptr;
    const Field* field = nullptr;  // of `from`'s scheme
    const Document* to = nullptr;
    bool written = false;       // `from` lists `to` in the field
    bool written_back = false;  // `to` lists `from` in the converse

    // The field of `to` that holds the same relation backwards, or null.
    [[nodiscard]] const Field* converse() const;
    // `from` should list `to`, and does not.
    [[nodiscard]] bool is_missing() const { return !written && !field->derived; }
    // `from` lists `to` on the side that is computed.
    [[nodiscard]] bool is_misplaced() const { return written && field->derived; }
};

class Graph {
public:
    // The record's documents and their fields are complete by now. A code that names no local document, or one of a
    // scheme that the field does not take, gives no edge.
    explicit Graph(const Record& record);

    // In the order of the record's documents, then of the scheme's fields, then of the targets.
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    [[nodiscard]] std::span<const Edge> from(const Document& document) const;
    // Those that lead to the document.
    [[nodiscard]] std::span<const Edge* const> into(const Document& document) const;
    // Null if `source` does not relate to `target` by that field.
    [[nodiscard]] const Edge* find(const Document& source, const Field& field, const Document& target) const;
    // One for each chain of the config.
    [[nodiscard]] std::span<const Lineage> lineages() const { return lineages_; }

private:
    void connect(const Record& record);

    const Document* first_ = nullptr;
    std::vector<Edge> edges_;
    std::vector<const Edge*> incoming_;
    // Where each document's part of those two starts. Empty if there are no edges.
    std::vector<uint32_t> from_starts_;
    std::vector<uint32_t> into_starts_;
    std::vector<Lineage> lineages_;
};

}  // namespace luria
