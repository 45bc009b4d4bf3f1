#include "edit/relations.h"

#include "edit/header.h"
#include "record/statements.h"
#include "scan/frontmatter.h"

namespace luria {
namespace {

bool can_store(const Document& holder, const Field& field) {
    return holder.facts().header == Header::read && obstacle_to_adding(holder, field).empty();
}

void store(Plan& plan, const Document& holder, const Field& field, std::string_view code) {
    HeaderEditor header(plan, holder.file->path);
    if (field.many) {
        header.add(field.name, code);
    } else if (header.values(field.name).empty()) {
        header.set(field.name, code);
    }
}

// Unless that would leave a required field empty.
void withdraw(Plan& plan, const Record& record, const Document& holder, const Field& field, const Document& target) {
    HeaderEditor header(plan, holder.file->path);
    const bool is_needed = !field.derived && (field.required || holder.meets(field.required_when));
    if (is_needed && header.values(field.name).size() == 1) return;
    header.remove_if(field.name, [&](std::string_view value) { return record.reference(value).document == &target; });
}

bool listed_in(const Snapshot* past, const Record& record, const Document& holder, const Field& field,
               const Document& target) {
    const auto bytes = past ? past->read_path(holder.file->path) : std::nullopt;
    if (!bytes) return false;
    const Frontmatter header = read_frontmatter(bytes->view());
    const YamlField* written = named(header.fields, field.name);
    return written && std::ranges::any_of(written->values, [&](const std::string& value) {
               return record.reference(value).document == &target;
           });
}

}  // namespace

bool relate(Plan& plan, const Document& from, const Field& field, const Document& to) {
    const Field* converse = Edge{&from, &field, &to}.converse();
    const bool here = !field.derived;
    const bool there = converse && !converse->derived;
    if ((here && from.facts().header != Header::read) || (there && !can_store(to, *converse))) return false;
    if (here) store(plan, from, field, to.code);
    if (there) store(plan, to, *converse, from.code);
    return true;
}

void complete_relations(Plan& plan, const Record& record, const std::function<SnapshotPtr()>& head,
                        const PathTest& wanted) {
    std::optional<SnapshotPtr> past;
    for (const Edge& edge : record.graph().edges()) {
        const Field* converse = edge.converse();
        if (!edge.is_missing() || !converse || converse->derived) continue;
        if (!wanted(edge.from->file->path) && !wanted(edge.to->file->path)) continue;
        if (!past) past = head();
        if (!listed_in(past->get(), record, *edge.from, *edge.field, *edge.to)) {
            if (can_store(*edge.from, *edge.field)) store(plan, *edge.from, *edge.field, edge.to->code);
        } else if (listed_in(past->get(), record, *edge.to, *converse, *edge.from)) {
            withdraw(plan, record, *edge.to, *converse, *edge.from);
        }  // else one side came as the other went, and only their author knows which is meant
    }
    const Moment today = now();
    for (const Document& document : record.documents()) {
        if (!wanted(document.file->path) || document.facts().header != Header::read) continue;
        for (const Statement& statement : statements_of(record, document, today)) {
            if (!statement.unrecorded) continue;
            if (statement.to) {
                relate(plan, document, *statement.field, *statement.to);
            } else if (!statement.field->derived) {
                store(plan, document, *statement.field, statement.code);
            }
        }
    }
}

void move_derived_relations(Plan& plan, const Record& record) {
    for (const Edge& edge : record.graph().edges()) {
        if (!edge.is_misplaced()) continue;
        if (edge.written_back || relate(plan, *edge.from, *edge.field, *edge.to)) {
            withdraw(plan, record, *edge.from, *edge.field, *edge.to);
        }
    }
}

}  // namespace luria
