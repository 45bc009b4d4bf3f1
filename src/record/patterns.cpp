// A backtracking search along the graph's edges, which starts at a node that is already bound if there is one.
#include "record/patterns.h"

#include <set>

#include "base/error.h"
#include "record/record.h"

namespace luria {
namespace {

bool passes(const Document& document, const FieldTest& test) {
    if (test.field == "status") return !document.status.empty() && has(test.values, document.status) != test.negated;
    const Values values = document.values(test.field);
    const auto is_listed = [&](std::string_view value) { return has(test.values, value); };
    return !values.empty() && std::ranges::any_of(values, is_listed) != test.negated;
}

// The visit to one node. Each but a route's first comes over a hop from a node that is bound by then.
struct Leg {
    const Walk::Stop* stop;
    const Scheme* scheme;
    size_t origin = 0;  // a variable
    std::vector<const Field*> fields;
    bool against_arrow = false;
};
using Route = std::vector<Leg>;

class Matcher {
public:
    Matcher(const Record& record, const Graph& graph, const Pattern& pattern)
        : record_(record),
          graph_(graph),
          pattern_(pattern),
          bound_(pattern.variables.size()),
          allowance_(pattern_allowance_per_item * (record.documents().size() + graph.edges().size())) {}

    std::vector<PatternMatch> run() {
        for (const Walk& walk : pattern_.exclusions) {
            const auto shared = std::ranges::find_if(walk.stops, [&](const Walk::Stop& stop) {
                return std::ranges::find(pattern_.match.stops, stop.variable, &Walk::Stop::variable) !=
                       pattern_.match.stops.end();
            });
            if (shared != walk.stops.end()) {
                exclusions_.push_back(route_of(walk, shared - walk.stops.begin()));
            } else if (exists(route_of(walk, 0))) {
                return {};
            }
        }
        follow(route_of(pattern_.match, 0), [&] {
            if (std::ranges::none_of(exclusions_, [&](const Route& route) { return exists(route); })) keep();
            return false;
        });
        return std::move(matches_);
    }

private:
    [[nodiscard]] const Scheme* scheme_of(const Walk::Stop& stop) const {
        return record_.config().scheme(pattern_.variables[stop.variable].scheme);
    }

    [[nodiscard]] Leg leg_of(const Walk& walk, size_t from, size_t to) const {
        const Walk::Hop& hop = walk.hops[std::min(from, to)];
        Leg leg{
            &walk.stops[to], scheme_of(walk.stops[to]), walk.stops[from].variable, {}, hop.backwards == (from < to)};
        const Scheme* holder = leg.against_arrow ? leg.scheme : scheme_of(walk.stops[from]);
        for (const std::string& name : hop.fields) leg.fields.push_back(holder->field(name));
        return leg;
    }

    // From `start` to the walk's end, and then from `start` back to its beginning.
    [[nodiscard]] Route route_of(const Walk& walk, size_t start) const {
        Route route{{&walk.stops[start], scheme_of(walk.stops[start])}};
        for (size_t at = start + 1; at < walk.stops.size(); ++at) route.push_back(leg_of(walk, at - 1, at));
        for (size_t at = start; at > 0; --at) route.push_back(leg_of(walk, at, at - 1));
        return route;
    }

    bool exists(const Route& route) {
        return follow(route, [] { return true; });
    }

    // Calls `arrive` for each way to bind the legs' nodes, until that says true.
    template <class Arrive>
    bool follow(std::span<const Leg> legs, const Arrive& arrive) {
        if (legs.empty()) return arrive();
        const Leg& leg = legs.front();
        const Document*& slot = bound_[leg.stop->variable];
        const Document* const before = slot;
        const auto visit = [&](const Document& document) {
            if (document.scheme != leg.scheme || (before && before != &document)) return false;
            if (!std::ranges::all_of(leg.stop->tests, [&](auto& test) { return passes(document, test); })) return false;
            slot = &document;
            const bool done = follow(legs.subspan(1), arrive);
            slot = before;
            return done;
        };
        if (leg.fields.empty()) return before ? visit(*before) : any(record_.documents(*leg.scheme), visit);
        const Document& origin = *bound_[leg.origin];
        if (leg.against_arrow) {
            return any(graph_.into(origin),
                       [&](const Edge* edge) { return has(leg.fields, edge->field) && visit(*edge->from); });
        }
        return any(graph_.from(origin),
                   [&](const Edge& edge) { return has(leg.fields, edge.field) && visit(*edge.to); });
    }

    template <class Item, class Visit>
    bool any(std::span<Item> items, const Visit& visit) {
        return std::ranges::any_of(items, [&](const auto& item) {
            if (++steps_ > max_pattern_steps + allowance_) refuse("steps", max_pattern_steps);
            return visit(item);
        });
    }

    void keep() {
        const std::vector<Walk::Stop>& stops = pattern_.match.stops;
        match_.clear();
        for (const Walk::Stop& stop : stops) {
            const bool is_end = &stop == &stops.front() || &stop == &stops.back();
            if (is_end || !pattern_.variables[stop.variable].name.empty()) match_.push_back(bound_[stop.variable]);
        }
        if (!matches_.empty() && matches_.back().front() != match_.front()) seen_.clear();
        if (!seen_.insert(match_).second) return;
        matches_.push_back(match_);
        if (matches_.size() > max_pattern_matches + allowance_) refuse("matches", max_pattern_matches);
    }

    [[noreturn]] void refuse(std::string_view what, size_t limit) const {
        fail("{}:{}: patterns.{}: more than {} {}; narrow it with a property, or give it fewer hops",
             record_.config().file, pattern_.line, pattern_.name, limit + allowance_, what);
    }

    const Record& record_;
    const Graph& graph_;
    const Pattern& pattern_;
    std::vector<const Document*> bound_;  // by variable
    size_t allowance_;
    size_t steps_ = 0;
    std::vector<Route> exclusions_;
    PatternMatch match_;
    std::set<PatternMatch> seen_;  // those of the present first document
    std::vector<PatternMatch> matches_;
};

}  // namespace

std::vector<PatternMatch> matches_of(const Record& record, const Graph& graph, const Pattern& pattern) {
    return Matcher(record, graph, pattern).run();
}

}  // namespace luria
