#include "record/graph.h"

#include <numeric>
#include <tuple>

#include "base/pmap.h"
#include "record/record.h"

namespace luria {
namespace {

auto key_of(const Edge& edge) {
    return std::tuple(edge.from, edge.field, edge.to);
}

std::vector<Edge> written_in(const Record& record, const Document& document) {
    std::vector<Edge> edges;
    for (const Field& field : document.scheme->fields) {
        const auto written = field.is_reference() ? document.facts().field(field.name) : std::nullopt;
        if (!written || written->shape > Shape::list) continue;
        for (const std::string_view value : written->values) {
            const Document* target = record.reference(value).document;
            if (!target || !has(field.targets, target->scheme->prefix)) continue;
            const Edge edge = edges.emplace_back(Edge{&document, &field, target, true, false});
            if (const Field* converse = edge.converse()) edges.push_back({target, converse, &document, false, true});
        }
    }
    return edges;
}

// A counting sort by the document at one `end`. It calls `place(edge, its position)`, and gives each document's start.
template <class Place>
std::vector<uint32_t> group(const Record& record, const std::vector<Edge>& edges, const Document* Edge::*end,
                            Place place) {
    std::vector<uint32_t> starts(record.documents().size() + 2);
    for (const Edge& edge : edges) ++starts[record.index_of(*(edge.*end)) + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Edge& edge : edges) place(edge, starts[record.index_of(*(edge.*end)) + 1]++);
    return starts;
}

// Sorted, with what both ends say of one edge joined.
std::vector<Edge> merged(const Record& record, const std::vector<Edge>& found) {
    std::vector<Edge> edges(found.size());
    const auto starts = group(record, found, &Edge::from, [&](const Edge& edge, size_t at) { edges[at] = edge; });
    for (size_t at = 0; at < record.documents().size(); ++at) {
        std::ranges::sort(edges.begin() + starts[at], edges.begin() + starts[at + 1], {}, key_of);
    }
    size_t kept = 0;
    for (const Edge& edge : edges) {
        if (kept == 0 || key_of(edges[kept - 1]) != key_of(edge)) edges[kept++] = edge;
        edges[kept - 1].written |= edge.written;
        edges[kept - 1].written_back |= edge.written_back;
    }
    edges.resize(kept);
    return edges;
}

template <class Item>
std::span<const Item> part(const std::vector<Item>& items, const std::vector<uint32_t>& starts, size_t at) {
    return starts.empty() ? std::span<const Item>() : std::span(items).subspan(starts[at], starts[at + 1] - starts[at]);
}

}  // namespace

const Field* Edge::converse() const {
    return field->converse.empty() ? nullptr : to->scheme->field(field->converse);
}

Graph::Graph(const Record& record) : first_(record.documents().data()) {
    connect(record);
    constexpr size_t edges_worth_a_thread = 2000;
    const std::vector<Chain>& chains = record.config().relations.chains;
    lineages_ = pmap([&](const Chain& chain) { return Lineage(record, *this, chain); }, chains,
                     {.items_per_thread = edges_.size() < edges_worth_a_thread ? chains.size() + 1 : 1});
}

void Graph::connect(const Record& record) {
    std::vector<Edge> found;
    for (const Scheme& scheme : record.config().schemes) {
        if (std::ranges::none_of(scheme.fields, &Field::is_reference)) continue;
        const auto read = [&](const Document& document) { return written_in(record, document); };
        for (const auto& edges : pmap(read, record.documents(scheme), {.items_per_thread = 512})) {
            found.insert(found.end(), edges.begin(), edges.end());
        }
    }
    if (found.empty()) return;
    edges_ = merged(record, found);
    incoming_.resize(edges_.size());
    from_starts_ = group(record, edges_, &Edge::from, [](const Edge& /*edge*/, size_t /*at*/) {});
    into_starts_ = group(record, edges_, &Edge::to, [&](const Edge& edge, size_t at) { incoming_[at] = &edge; });
}

std::span<const Edge> Graph::from(const Document& document) const {
    return part(edges_, from_starts_, &document - first_);
}

std::span<const Edge* const> Graph::into(const Document& document) const {
    return part(incoming_, into_starts_, &document - first_);
}

const Edge* Graph::find(const Document& source, const Field& field, const Document& target) const {
    const std::span<const Edge> own = from(source);
    const auto key = key_of({&source, &field, &target});
    const auto found = std::ranges::lower_bound(own, key, {}, key_of);
    return found != own.end() && key_of(*found) == key ? &*found : nullptr;
}

}  // namespace luria
