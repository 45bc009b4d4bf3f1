#include "edit/repair.h"

#include "cli/editing.h"

namespace luria {
namespace {

int repair(Session& session, const Arguments& arguments) {
    Editing editing(session, arguments);
    editing.for_each_record([&](const Record& record) {
        const bool prune = arguments.has("--prune") || (record.config().prune_stale && !arguments.has("--no-prune"));
        repair_sources(editing, session.repository(), record, prune);
    });
    return editing.finish();
}

}  // namespace

Command repair_command() {
    return {"repair",
            Topic::writing,
            "Make every mechanical mend: links, old spellings, old status forms, relations and views",
            "luria-hook repair --prune",
            {{"--prune", "Also remove the directives, and their arguments, that excuse nothing"},
             {.name = "--no-prune", .help = "Keep them, whatever `repair.prune_stale` says", .excludes = "--prune"},
             dry_run_parameter()},
            repair};
}

}  // namespace luria
