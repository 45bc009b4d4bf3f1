// The mends of luria.yaml's relations.
#pragma once

#include <string>

#include "edit/plan.h"
#include "record/record.h"

namespace luria {

// Writes the relation on the side, or the sides, that store it. False, with nothing written, if the contract or an
// unreadable frontmatter is in the way.
bool relate(Plan& plan, const Document& from, const Field& field, const Document& to);

// Completes relations that stand on one side only, and records those that `ref::` comments state. If one side has gone
// since `head` (which may be null), the other goes too.
void complete_relations(Plan& plan, const Record& record, const std::function<SnapshotPtr()>& head,
                        const PathTest& wanted);

// Moves what is written on a computed side to the stored one.
void move_derived_relations(Plan& plan, const Record& record);

}  // namespace luria
