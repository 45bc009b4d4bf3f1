#include "record/reliance.h"

#include <bitset>

#include "record/components.h"

namespace luria {
namespace {

// By component: how many nodes reach it, its own among them. `onward` leads from each component to no earlier one.
std::vector<uint32_t> count_reaching(const Components& components, const std::vector<std::vector<uint32_t>>& onward) {
    constexpr size_t block = 512;
    std::vector<uint32_t> counts(components.count);
    std::vector<std::bitset<block>> bits(components.count);
    std::vector<bool> touched(components.count);
    for (size_t first = 0; first < components.order.size(); first += block) {
        uint32_t last = 0;
        const auto touch = [&](uint32_t component) -> std::bitset<block>& {
            touched[component] = true;
            last = std::max(last, component);
            return bits[component];
        };
        for (size_t at = first; at < std::min(first + block, components.order.size()); ++at) {
            touch(components.of[components.order[at]]).set(at - first);
        }
        for (uint32_t at = components.of[components.order[first]]; at <= last; ++at) {
            if (!touched[at]) continue;
            for (const uint32_t next : onward[at]) touch(next) |= bits[at];
            counts[at] += static_cast<uint32_t>(bits[at].count());
            bits[at].reset();
            touched[at] = false;
        }
    }
    return counts;
}

}  // namespace

bool relies_directly(const Record& record, const Document& dependent, const Document& premise) {
    return std::ranges::any_of(record.config().relations.reliance, [&](const std::string& name) {
        const Field* field = dependent.scheme->field(name);
        return field && record.graph().find(dependent, *field, premise);
    });
}

// A search from each undecided document would take the square of a long chain's length. So a block of dependents at a
// time, one bit each, flows to their premises, and touches only the components that it reaches.
std::vector<uint32_t> count_dependents(const Record& record) {
    const std::span<const Document> documents = record.documents();
    std::vector<uint32_t> counts(documents.size());
    if (record.config().relations.reliance.empty()) return counts;
    const auto edges_of = [&](uint32_t premise) { return record.graph().into(documents[premise]); };
    const auto dependent_in = [&](const Edge* edge) {
        const bool relies = has(record.config().relations.reliance, edge->field->name);
        return relies ? static_cast<uint32_t>(record.index_of(*edge->from)) : Components::none;
    };
    const auto is_undecided = [&](uint32_t at) { return documents[at].undecided; };
    const Components components = strong_components(documents.size(), is_undecided, edges_of, dependent_in);
    std::vector<std::vector<uint32_t>> premises(components.count);
    for (const uint32_t premise : components.order) {
        for (const Edge* edge : edges_of(premise)) {
            const uint32_t dependent = dependent_in(edge);
            if (dependent != Components::none) premises[components.of[dependent]].push_back(components.of[premise]);
        }
    }
    const std::vector<uint32_t> reached = count_reaching(components, premises);
    for (const uint32_t at : components.order) counts[at] = is_undecided(at) ? reached[components.of[at]] - 1 : 0;
    return counts;
}

}  // namespace luria
