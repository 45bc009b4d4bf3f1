#include "edit/supersede.h"

#include "base/error.h"
#include "base/paths.h"
#include "cli/editing.h"

namespace luria {
namespace {

int run_supersede(Session& session, const Arguments& arguments) {
    Editing editing(session, arguments);
    const NamedDocument old = named_document(session, editing.records(), arguments.get("OLD"));
    const NamedDocument successor = named_document(session, editing.records(), arguments.get("NEW"));
    if (&old.record != &successor.record) fail("the two documents belong to different records");
    supersede(editing, old.record, old.document, successor.document);
    if (!successor.document.in_force || successor.document.undecided) {
        editing.note(
            fmt::format("{} is not in force: its status is {}", successor.document.code, successor.document.status));
    }
    size_t count = 0;
    for (const Citation& citation : editing.refreshed(old.record).citations().doubtful) {
        if (citation.excused || !citation.document || citation.document->file->path != old.document.file->path)
            continue;
        editing.note(fmt::format("{}:{}: cites {}", citation.file->path, citation.place.line, citation.code));
        ++count;
    }
    if (count > 0) {
        editing.note(fmt::format("cite {} there, or keep them: luria-hook ack {} --reason \"…\"",
                                 successor.document.code, shell_quoted(old.document.code)));
    }
    return editing.finish();
}

}  // namespace

Command supersede_command() {
    return {"supersede",
            Topic::writing,
            "Retire a document in favour of another, and list what still cites it",
            "luria-hook supersede ADR-002 ADR-003",
            {{.name = "OLD", .help = "The code or path of the document to retire", .required = true},
             {.name = "NEW", .help = "The code or path of its successor", .required = true},
             dry_run_parameter()},
            run_supersede};
}

}  // namespace luria
