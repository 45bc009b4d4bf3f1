// Nothing here recurses, since a line may be as long as its scheme. Codes sort as strings.
#include "record/lineage.h"

#include <tuple>
#include <utility>

#include "record/components.h"
#include "record/patterns.h"
#include "record/record.h"

namespace luria {
namespace {

bool by_code(const Document* a, const Document* b) {
    return a->code < b->code;
}

void add_descents(const Record& record, const Graph& graph, const Scheme& scheme, const std::string& name,
                  uint32_t relation, std::vector<Descent>& out) {
    if (const Field* field = scheme.field(name); field && field->is_reference()) {
        for (const Edge& edge : graph.edges()) {
            if (edge.field == field && edge.to->scheme == &scheme) out.push_back({edge.from, edge.to, relation});
        }
    } else if (const Pattern* pattern = named(record.config().relations.patterns, name)) {
        for (const PatternMatch& match : matches_of(record, graph, *pattern)) {
            out.push_back({match.front(), match.back(), relation, false, {match.begin() + 1, match.end() - 1}});
        }
    }
}

// Sorted, and one for each step, relation and parent.
std::vector<Descent> distinct(std::vector<Descent> found) {
    std::ranges::stable_sort(found, [](const Descent& a, const Descent& b) {
        return std::tie(a.step, a.relation, a.parent->code) < std::tie(b.step, b.relation, b.parent->code);
    });
    std::vector<Descent> descents;
    descents.reserve(found.size());
    const auto key = [](const Descent& descent) { return std::tie(descent.step, descent.relation, descent.parent); };
    for (Descent& descent : found) {
        if (descent.step == descent.parent) continue;
        if (descents.empty() || key(descents.back()) != key(descent)) {
            descents.push_back(std::move(descent));
        } else {
            std::ranges::copy(descent.through, std::back_inserter(descents.back().through));
        }
    }
    return descents;
}

class LineFinder {
public:
    LineFinder(std::span<const Document> documents, Lineage& lineage)
        : first_(documents.data()), lineage_(lineage), nodes_(documents.size()) {}

    void run() {
        for (auto begin = lineage_.descents.begin(), end = begin; begin != lineage_.descents.end(); begin = end) {
            end = std::find_if(begin, lineage_.descents.end(), [&](auto& next) { return next.step != begin->step; });
            node(begin->step).descents = {begin, end};
        }
        for (const Descent& descent : lineage_.descents) {
            join(descent);
            node(descent.step).descends = node(descent.parent).descends = true;
        }
        for (const Descent& sibling : lineage_.siblings) join(sibling);
        measure();
        gather();
    }

private:
    struct Node {
        const Document* document = nullptr;  // null if it is on no line
        std::span<const Descent> descents;
        Node* leader = nullptr;  // towards the one that stands for its line; null for that one
        Node* parent = nullptr;
        Node* first_child = nullptr;
        Node* next_sibling = nullptr;
        uint32_t depth = 0;
        uint32_t line = 0;  // from 1
        bool descends = false;
        bool rootless = false;  // in a cycle, or below one
    };

    Node& node(const Document* document) { return nodes_[document - first_]; }

    static Node* leader_of(Node* member) {
        for (; member->leader; member = member->leader) {
            if (member->leader->leader) member->leader = member->leader->leader;
        }
        return member;
    }

    void join(const Descent& descent) {
        for (const Document* end : {descent.step, descent.parent}) node(end).document = end;
        Node* one = leader_of(&node(descent.step));
        Node* other = leader_of(&node(descent.parent));
        if (one != other) one->leader = other;
    }

    // Each node comes after its parents, which is when its depth is known.
    void measure() {
        const Components components = strong_components(
            nodes_.size(), [&](uint32_t at) { return nodes_[at].descends; },
            [&](uint32_t at) { return nodes_[at].descents; },
            [&](const Descent& descent) { return static_cast<uint32_t>(descent.parent - first_); });
        for (Descent& descent : lineage_.descents) {
            descent.in_cycle = components.of[descent.step - first_] == components.of[descent.parent - first_];
        }
        for (const uint32_t at : components.order) {
            for (const Descent& descent : nodes_[at].descents) consider(descent);
        }
    }

    // A step nests under its deepest parent.
    void consider(const Descent& descent) {
        Node& step = node(descent.step);
        Node& parent = node(descent.parent);
        if (descent.in_cycle || parent.rootless) step.rootless = true;
        const bool ties = step.parent && parent.depth + 1 == step.depth;
        if (ties ? by_code(parent.document, step.parent->document) : parent.depth >= step.depth) {
            step.parent = &parent;
            step.depth = parent.depth + 1;
        }
    }

    void gather() {
        std::vector<Node*> members;
        for (Node& each : nodes_) {
            if (each.document) members.push_back(&each);
        }
        // A merge sort, since the numbers' order is made of a few runs of the strings' order.
        std::ranges::stable_sort(members, by_code, &Node::document);
        for (size_t at = members.size(); at-- > 0;) {
            Node* member = members[at];
            Node* parent = member->rootless ? nullptr : member->parent;
            if (parent) member->next_sibling = std::exchange(parent->first_child, member);
        }
        for (Node* member : members) {
            if (Node* leader = leader_of(member); leader->line == 0) {
                lineage_.lines.emplace_back();
                leader->line = static_cast<uint32_t>(lineage_.lines.size());
            }
            if (member->descends && member->descents.empty()) add_tree(member);
        }
        for (Node* member : members) {
            if (member->rootless) steps_of(member).push_back({member->document, nullptr, 0, member->descents});
        }
        for (Node* member : members) {
            if (!member->descends) steps_of(member).push_back({.document = member->document, .alongside = true});
        }
    }

    std::vector<ChainStep>& steps_of(Node* member) { return lineage_.lines[leader_of(member)->line - 1].steps; }

    void add_tree(Node* root) {
        std::vector<ChainStep>& steps = steps_of(root);
        for (const Node* at = root; at;) {
            steps.push_back({at->document, at->parent ? at->parent->document : nullptr, at->depth, at->descents});
            if (at->first_child) {
                at = at->first_child;
                continue;
            }
            while (at && !at->next_sibling) at = at->parent;
            if (at) at = at->next_sibling;
        }
    }

    const Document* first_;
    Lineage& lineage_;
    std::vector<Node> nodes_;
};

Views shared_values(const ChainLine& line, std::string_view field) {
    Views shared = line.steps.front().document->values(field).all();
    std::ranges::sort(shared);
    shared.erase(std::unique(shared.begin(), shared.end()), shared.end());
    for (const ChainStep& step : line.steps) {
        if (shared.empty()) break;
        const Values held = step.document->values(field);
        std::erase_if(shared, [&](std::string_view value) { return !has(held, value); });
    }
    return shared;
}

}  // namespace

Lineage::Lineage(const Record& record, const Graph& graph, const Chain& walked) : chain(&walked) {
    const Scheme& scheme = *record.config().scheme(walked.scheme);
    for (uint32_t at = 0; at < walked.relations.size(); ++at) {
        add_descents(record, graph, scheme, walked.relations[at], at, descents);
    }
    if (!walked.sibling.empty()) add_descents(record, graph, scheme, walked.sibling, 0, siblings);
    descents = distinct(std::move(descents));
    siblings = distinct(std::move(siblings));
    LineFinder(record.documents(scheme), *this).run();
    if (walked.invariant.empty()) return;
    for (ChainLine& line : lines) line.shared = shared_values(line, walked.invariant);
}

}  // namespace luria
