// Most commits reword prose or code, cite a decision that is in force, or add a source file. For those the hook need
// not judge the record to know that nothing is new. It takes two steps:
//
// 1. The changed files' facts are compared. If they only moved, that is all, whatever the record's size.
// 2. If mentions, links, anchors or source files came or went, the rules are asked about just those.
//
// Anything else, and any doubt, is left to the full judgement.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/record.h"
#include "rules/rules.h"

namespace luria {

// All that differs between two snapshots, for one record.
struct SmallChange {
    struct Reworded {
        Entry entry;
        std::string references;  // as in Rewording
    };

    std::vector<Reworded> reworded;
    Views with_other_anchors;
    Views come_or_gone;  // sorted

    [[nodiscard]] bool is_empty() const {
        return reworded.empty() && with_other_anchors.empty() && come_or_gone.empty();
    }
};

// One for each of `configs`, which are those of `after`; nothing if the snapshots differ in more.
std::optional<std::vector<SmallChange>> as_small_changes(const std::vector<Config>& configs, const Snapshot& before,
                                                         const Snapshot& after, FactStore& store);

// Whether the change, which led to `record`, could have changed its findings or its pages.
bool may_matter(const Record& record, const SmallChange& change, const Terms& terms);

}  // namespace luria
