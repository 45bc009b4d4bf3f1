#include "edit/renumber.h"

#include "base/error.h"
#include "cli/editing.h"

namespace luria {
namespace {

int run_renumber(Session& session, const Arguments& arguments) {
    const std::string typed = arguments.get("NUMBER");
    Editing editing(session, arguments, concat("renumber ", arguments.get("PATH"), " ", typed));
    if (editing.done_already()) return exit_clean;
    const NamedDocument named = named_document(session, editing.records(), arguments.get("PATH"));
    const std::string_view prefix = named.document.scheme->prefix;
    const auto number =
        parse_number(typed.substr(starts_ignoring_case(typed, concat(prefix, "-")) ? prefix.size() + 1 : 0));
    if (arguments.has("NUMBER") && !number) fail("`{}` is not a number", typed);
    renumber(editing, session.repository(), named.record, named.document, number);
    return editing.finish();
}

}  // namespace

Command renumber_command() {
    return {"renumber",
            Topic::writing,
            "Give a document another number, and rewrite what cites it",
            "luria-hook renumber record/decisions.d/ADR-004-use-queues.md",
            {{.name = "PATH", .help = "The document's path or code", .required = true},
             {"NUMBER", "An unused number; by default the next that no branch has"},
             dry_run_parameter()},
            run_renumber};
}

}  // namespace luria
