// Relations that have two sides, and which documents store them.
#include <set>

#include "record/statements.h"
#include "rules/relations.h"

namespace luria {
namespace {

// Says how to add `code` to the holder's field, or why that cannot be.
void advise(Finding& finding, const Document& holder, const Field& field, std::string_view command) {
    if (const std::string obstacle = obstacle_to_adding(holder, field); obstacle.empty()) {
        mended_by(finding, command);
    } else {
        finding.remedy = "remove the side that is written, since " + obstacle;
    }
}

void check_sides(const Edge& edge, const Field& converse, Findings& out) {
    const std::string& name = edge.field->name;
    if (edge.is_misplaced()) {
        Finding& finding =
            out.add("derived-relations", at_field(*edge.from, name, edge.to->code),
                    "`{}` is derived, so this belongs in `{}` of {}", name, converse.name, edge.to->code);
        finding.identity = name;
        mended_by(finding, "repair");
        if (!edge.written_back) advise(finding, *edge.to, converse, "repair");
    } else if (edge.is_missing() && !converse.derived) {
        Finding& finding =
            out.add("one-sided-relations", at_field(*edge.from, name, edge.to->code),
                    "`{}` lacks {}, whose `{}` names {}", name, edge.to->code, converse.name, edge.from->code);
        finding.identity = name;
        advise(finding, *edge.from, *edge.field, "link --fix");
    }
}

// Such a pair makes four edges, of which one is reported: on the stored side, from the later document.
void check_direction(const Graph& graph, const Edge& edge, const Field& converse, Findings& out) {
    const std::string& name = edge.field->name;
    const bool leads = converse.derived || (!edge.field->derived && name < converse.name);
    if (!leads || edge.from <= edge.to) return;
    const Field* same = edge.to->scheme->field(name);
    if (!same || !graph.find(*edge.to, *same, *edge.from)) return;
    Finding& finding = out.add("one-sided-relations", at_field(*edge.from, name, edge.to->code),
                               "{} and {} each relate to the other by `{}`", edge.from->code, edge.to->code, name);
    finding.identity = name + " both ways";
    finding.remedy = "remove the direction that is wrong";
}

void check_pairs(const Evidence& evidence, Findings& out) {
    std::set<const Field*> reported;
    for (const Scheme& scheme : evidence.config().schemes) {
        for (const Field& field : scheme.fields) {
            if (field.converse.empty() || field.converse == field.name || field.derived) continue;
            for (const std::string& prefix : field.targets) {
                const Scheme* target = evidence.config().scheme(prefix);
                const Field* converse = target ? target->field(field.converse) : nullptr;
                if (!converse || converse->derived || reported.contains(converse)) continue;
                const std::string subject = concat(scheme.prefix, ".", field.name);
                out.add("undirected-relations", {evidence.config_path(), {}, subject},
                        "neither {} nor its converse {}.{} is derived", subject, prefix, converse->name)
                    .identity = prefix;
            }
            reported.insert(&field);
        }
    }
}

}  // namespace

void check_converses(const Evidence& evidence, Findings& out) {
    const Graph& graph = evidence.record.graph();
    for (const Edge& edge : graph.edges()) {
        const Field* converse = edge.converse();
        if (!converse) continue;
        check_sides(edge, *converse, out);
        check_direction(graph, edge, *converse, out);
    }
    check_pairs(evidence, out);
}

}  // namespace luria
