// What a config asks of the graph that the documents' references form.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace luria {

// Holds when the field has a value, and one of its values is among `values` (or, if negated, none is).
struct FieldTest {
    std::string field;
    Strings values;
    bool negated = false;
};

// A walk through the graph, as in `(a:RFC {status: 'Draft'})-[:builds_on]->(b:RFC)`.
struct Walk {
    struct Stop {
        size_t variable = 0;  // in Pattern::variables
        std::vector<FieldTest> tests;
    };
    struct Hop {
        Strings fields;
        bool backwards = false;  // the later stop's document holds the field
    };

    std::vector<Stop> stops;
    std::vector<Hop> hops;  // one between each two stops
};

struct Pattern {
    struct Variable {
        std::string name;  // empty if the node is anonymous
        std::string scheme;
    };

    std::string name;
    std::string blurb;
    int line = 0;           // in the config
    bool reported = false;  // its matches are findings of a rule with its name
    bool evaluated = true;  // false if it has a hop of variable length
    std::vector<Variable> variables;
    Walk match;
    std::vector<Walk> exclusions;  // each `WHERE NOT`
};

struct Chain {
    std::string name;
    std::string scheme;
    Strings relations;  // each a reference of the scheme or, failing that, a pattern
    std::string sibling;
    std::string output;
    std::string title;
    Strings facets = {"status"};
    std::string invariant;
};

struct Relations {
    std::vector<Pattern> patterns;
    std::vector<Chain> chains;
    Strings reliance;
    int load_bearing = 0;  // 0 if unset
};

}  // namespace luria
