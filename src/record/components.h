// Tarjan's search for the strong components of a graph. It does not recurse, since a path may be very long.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace luria {

struct Components {
    static constexpr uint32_t none = UINT32_MAX;

    // The nodes that were reached, component by component. Each component follows those that it leads to.
    std::vector<uint32_t> order;
    // By node: its component's rank in that order, or `none`.
    std::vector<uint32_t> of;
    uint32_t count = 0;
};

// Searches from each node below `size` for which `is_start(node)`. `edges_of(node)` gives a span, and `end_of(edge)`
// the node that one of those leads to, or `Components::none` to leave it out.
Components strong_components(size_t size, auto is_start, auto edges_of, auto end_of) {
    struct Visit {
        uint32_t node;
        uint32_t lowest;  // the earliest open node that it reaches
        uint32_t next_edge = 0;
    };
    Components found{.of = std::vector<uint32_t>(size, Components::none)};
    std::vector<uint32_t> entered(size);  // in the search's order, from 1
    std::vector<uint32_t> open;
    std::vector<Visit> path;
    uint32_t clock = 0;
    const auto enter = [&](uint32_t node) {
        path.push_back({node, entered[node] = ++clock});
        open.push_back(node);
    };
    const auto leave = [&](Visit left) {
        path.pop_back();
        if (left.lowest != entered[left.node]) {
            path.back().lowest = std::min(path.back().lowest, left.lowest);
            return;
        }
        for (; found.of[left.node] == Components::none; open.pop_back()) {
            found.of[found.order.emplace_back(open.back())] = found.count;
        }
        ++found.count;
    };
    for (uint32_t start = 0; start < size; ++start) {
        if (entered[start] == 0 && is_start(start)) enter(start);
        while (!path.empty()) {
            Visit& here = path.back();
            const auto edges = edges_of(here.node);
            if (here.next_edge == edges.size()) {
                leave(here);
                continue;
            }
            const uint32_t next = end_of(edges[here.next_edge++]);
            if (next == Components::none || found.of[next] != Components::none) continue;
            if (entered[next] == 0) {
                enter(next);
            } else {
                here.lowest = std::min(here.lowest, entered[next]);
            }
        }
    }
    return found;
}

}  // namespace luria
