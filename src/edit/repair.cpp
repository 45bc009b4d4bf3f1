#include "edit/repair.h"

#include "edit/header.h"
#include "edit/links.h"
#include "edit/prune.h"
#include "edit/relations.h"
#include "edit/spellings.h"
#include "scan/keywords.h"

namespace luria {
namespace {

// Whether a note says no more than "by" and these codes, linked or not.
bool only_names(std::string_view note, const Lexicon& lexicon) {
    Splices codes;
    for (const Code& code : find_codes(note, lexicon, false)) codes.push_back({code.span, ""});
    for (size_t at = note.find("]("); at != npos; at = note.find("](", at + 1)) {
        codes.push_back({{at, std::min(note.find(')', at), note.size())}, ""});
    }
    const std::string rest = spliced(note, std::move(codes));
    return std::ranges::all_of(split(rest, " [](),;."),
                               [](std::string_view word) { return word == "by" || word == "and"; });
}

// `Superseded — by ADR-003, as it was slow` names a successor; other codes in a note need not.
Strings successors_in(const Record& record, const Document& document, std::string_view note) {
    const Field* field = document.scheme->field(document.scheme->successor);
    if (!field || field->derived || document.status != document.scheme->retires_on ||
        !document.values(field->name).empty())
        return {};
    Strings codes;
    for (const Code& code : find_codes(note, record.lexicon(), false)) {
        const Record::Reference reference = record.reference(code.canonical);
        if (!codes.empty() && (!field->many || !only_names(note.substr(0, code.span.end), record.lexicon()))) break;
        const bool can_be = (reference.document || reference.is_remote) && has(field->targets, reference.prefix);
        if (can_be && reference.document != &document && !has(codes, reference.code)) codes.push_back(reference.code);
    }
    return codes;
}

void split_status(Plan& plan, const Record& record, const Document& document) {
    const std::string_view written = document.facts().value("status");
    const Span dash = find_dash(written);
    if (dash.begin == written.size() || dash.begin == 0) return;
    const std::string_view note = written.substr(dash.end);
    const std::string& name = document.scheme->successor;
    const Strings successors = successors_in(record, document, note);
    HeaderEditor header(plan, document.file->path);
    header.set("status", document.status);
    const std::string other = join(header.values("status_note"), " ");
    const bool is_said = contains(other, note) || (!successors.empty() && only_names(note, record.lexicon()));
    if (!is_said) header.set("status_note", concat(other, other.empty() ? "" : "; ", note), "status");
    for (const std::string& code : successors) {
        document.scheme->field(name)->many ? header.add(name, code, "status") : header.set(name, code, "status");
    }
}

void mend_fields(Plan& plan, const Record& record) {
    const Conventions& conventions = record.config().conventions;
    for (const File& file : record.files()) {
        if (file.facts.header != Header::read || conventions.adr_folders) continue;
        if (file.role == Role::entry && file.facts.value("created").empty()) {
            if (const auto time = time_in_path(file))
                HeaderEditor(plan, file.path).set("created", concat(time->date(), "T", time->time()), "title");
        }
        if (!file.document) continue;
        if (!conventions.note_in_status) split_status(plan, record, *file.document);
        if (conventions.number_field && file.document->is_temporary() && !file.facts.value("number").empty()) {
            HeaderEditor(plan, file.path).erase("number");
        }
    }
}

}  // namespace

void fix_links(Draft& draft, const Repository& repository, const Record& record, const PathTest& wanted) {
    link_files(draft, record, wanted);
    if (!record.config().conventions.rich_directives) return;
    const auto head = [&] { return repository.resolve("HEAD") ? repository.commit("HEAD") : nullptr; };
    complete_relations(draft, draft.refreshed(record), head, wanted);
}

void repair_sources(Draft& draft, const Repository& repository, const Record& record, bool prune) {
    update_old_spellings(draft, record);
    mend_fields(draft, draft.refreshed(record));
    move_derived_relations(draft, draft.refreshed(record));
    fix_links(draft, repository, draft.refreshed(record), [](std::string_view /*path*/) { return true; });
    // A directive's reason may be all that another one excuses.
    while (prune_directives(draft, draft.refreshed(record), prune)) {
    }
}

}  // namespace luria
