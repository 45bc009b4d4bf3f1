// Chains that run in a circle, and relations and lines whose documents share no value of their `invariant`.
#include <set>
#include <tuple>

#include "rules/relations.h"

namespace luria {
namespace {

class InvariantCheck {
public:
    explicit InvariantCheck(Findings& out) : out_(out) {}

    // Each pair is reported once for a field, however many relations join it.
    void check(const Document& one, std::string_view relation, const Document& other, std::string_view invariant) {
        if (&one == &other) return;
        const Values own = one.values(invariant);
        const Values theirs = other.values(invariant);
        if (std::ranges::any_of(own, [&](std::string_view value) { return has(theirs, value); })) return;
        if (!reported_.emplace(std::min(&one, &other), std::max(&one, &other), invariant).second) return;
        const auto shown = [](Values values) { return values.empty() ? "none" : join(values, ", "); };
        out_.add("unbound-relations", at_field(one, relation, other.code),
                 "`{}` joins {} and {}, which share no `{}`: {} against {}", relation, one.code, other.code, invariant,
                 shown(own), shown(theirs))
            .identity = invariant;
    }

private:
    Findings& out_;
    std::set<std::tuple<const Document*, const Document*, std::string_view>> reported_;
};

void check_line(const Chain& chain, const ChainLine& line, Findings& out) {
    if (!line.shared.empty()) return;
    const Document& first = *line.steps.front().document;
    out.add("unbound-lines", at_field(first, chain.invariant, first.code),
            "no `{}` is common to the {} documents of the `{}` line from {}", chain.invariant, line.steps.size(),
            chain.name, first.code)
        .identity = chain.name;
}

}  // namespace

void check_invariants(const Evidence& evidence, Findings& out) {
    const Graph& graph = evidence.record.graph();
    InvariantCheck pairs(out);
    for (const Edge& edge : graph.edges()) {
        if (edge.field->invariant.empty()) continue;
        // The finding goes to the document that stores the relation.
        if (edge.written) {
            pairs.check(*edge.from, edge.field->name, *edge.to, edge.field->invariant);
        } else {
            pairs.check(*edge.to, edge.field->converse, *edge.from, edge.field->invariant);
        }
    }
    for (const Lineage& lineage : graph.lineages()) {
        const Chain& chain = *lineage.chain;
        if (chain.invariant.empty()) continue;
        if (std::ranges::none_of(lineage.lines, [](const ChainLine& line) { return line.shared.empty(); })) continue;
        for (const Descent& each : lineage.descents) {
            pairs.check(*each.step, chain.relations[each.relation], *each.parent, chain.invariant);
        }
        for (const Descent& each : lineage.siblings)
            pairs.check(*each.step, chain.sibling, *each.parent, chain.invariant);
        for (const ChainLine& line : lineage.lines) check_line(chain, line, out);
    }
}

void check_chains(const Evidence& evidence, Findings& out) {
    for (const Lineage& lineage : evidence.record.graph().lineages()) {
        const Chain& chain = *lineage.chain;
        std::set<std::pair<const Document*, const Document*>> reported;
        for (const Descent& descent : lineage.descents) {
            // Every circle has an edge that leads to a smaller code.
            if (!descent.in_cycle || descent.parent->code > descent.step->code) continue;
            if (!reported.emplace(descent.step, descent.parent).second) continue;
            out.add("broken-chains", at_field(*descent.step, chain.relations[descent.relation], descent.parent->code),
                    "in the chain `{}`, {} and {} each come from the other", chain.name, descent.step->code,
                    descent.parent->code)
                .identity = chain.name;
        }
    }
}

}  // namespace luria
