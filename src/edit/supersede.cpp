#include "edit/supersede.h"

#include <set>

#include "base/error.h"
#include "edit/faults.h"
#include "edit/header.h"
#include "edit/kept_index.h"
#include "edit/plain_text.h"
#include "edit/relations.h"
#include "record/targets.h"

namespace luria {
namespace {

void check_succession(const Record& record, const Document& old, const Document& successor) {
    std::set<const Document*> seen{&successor};
    for (std::vector<const Document*> open{&successor}; !open.empty();) {
        const Document* each = open.back();
        open.pop_back();
        if (each == &old) fail("{} cannot supersede {}: that would make a circle", successor.code, old.code);
        for (const std::string& code : record.successors(*each)) {
            const Document* next = record.cited(*each->file, code);
            if (next && seen.insert(next).second) open.push_back(next);
        }
    }
}

void write_status_note(Plan& plan, const Record& record, const Document& old, const Document& successor) {
    const Mention mention{successor.code, {}, successor.is_temporary() ? CodeKind::temporary : CodeKind::local};
    std::string target = destination_of(record, *old.file, mention).target;
    if (target.empty()) target = link_to_file(successor, old.file->link_base);
    const std::string rest = old.note.starts_with("by ") ? concat(" and", old.note.substr(2)) : concat("; ", old.note);
    HeaderEditor(plan, old.file->path)
        .set("status", concat("Superseded — by [", successor.code, "](", target, ")", old.note.empty() ? "" : rest));
}

void write_successor_field(Plan& plan, const Document& old, const Document& successor) {
    const Scheme& scheme = *old.scheme;
    const Field* field = scheme.field(scheme.successor);
    if (!field || !has(field->targets, successor.scheme->prefix)) {
        fail("{} has no `successor` field that takes a document of {}", scheme.prefix, successor.scheme->prefix);
    }
    HeaderEditor header(plan, old.file->path);
    header.set("status", scheme.retires_on);
    if (!old.note.empty() && header.values("status_note").empty()) header.set("status_note", old.note, "status");
    if (!field->derived && (!field->many || !header.holds(field->name))) header.set(field->name, "", "status");
    if (!relate(plan, old, *field, successor)) {
        fail<Refusal>("{}: its `{}` cannot take {}, so nothing was changed", successor.file->path, field->converse,
                      old.code);
    }
}

void refuse_new_faults(const std::vector<Finding>& before, const std::vector<Finding>& after) {
    for (const Finding& fault : after) {
        const auto is_it = [&](const Finding& other) { return other.fingerprint() == fault.fingerprint(); };
        if (std::ranges::none_of(before, is_it)) {
            fail<Refusal>("{}: nothing was changed, because it would become an error: {}", fault.path, fault.message);
        }
    }
}

}  // namespace

void supersede(Draft& draft, const Record& record, const Document& old, const Document& successor) {
    check_succession(record, old, successor);
    const Conventions& conventions = record.config().conventions;
    const bool is_retired = conventions.adr_folders
                                ? !old.in_force
                                : old.status == (conventions.note_in_status ? "Superseded" : old.scheme->retires_on);
    if (is_retired && has(record.successors(old), successor.code)) return;
    if (conventions.adr_folders) {
        supersede_plain_record(draft, record, old, successor);
    } else if (conventions.note_in_status) {
        write_status_note(draft, record, old, successor);
    } else {
        write_successor_field(draft, old, successor);
    }
    const Record& now = draft.refreshed(record);
    const Document& retired = document_at(now, old.file->path);
    if (conventions.adr_folders && retired.in_force) {
        fail<Refusal>("{}: its status is written in a way that cannot be edited safely, so nothing was changed",
                      old.file->path);
    }
    refuse_new_faults(faults_of(record, old), faults_of(now, retired));
    update_kept_index(draft, now, retired);
}

}  // namespace luria
