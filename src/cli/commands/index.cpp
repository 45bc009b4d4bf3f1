#include "base/unicode.h"
#include "cli/editing.h"
#include "edit/stage.h"

namespace luria {
namespace {

int check(Session& session, const Arguments& arguments) {
    const bool staged = arguments.has("--staged");
    Draft draft(staged ? session.staged() : session.repository().work_tree(), session.judge());
    draft.update_views({arguments.has("--force")});
    for (const auto& [path, change] : draft.changes()) {
        const std::string_view fault = !change.before ? "missing" : change.after ? "out of date" : "left over";
        Console::print(concat(printable(path), ": ", fault, "\n"));
    }
    for (const std::string& note : draft.notes()) session.console().say(note);
    if (draft.changes().empty()) return exit_clean;
    session.console().say(concat("mend with: luria-hook index", staged ? " --staged" : ""));
    return exit_faults;
}

int stage(Session& session, const Arguments& arguments) {
    const Console& console = session.console();
    const bool dry = arguments.has("--dry-run");
    const StagedViews staged = stage_views(session.repository(), session.judge(), {arguments.has("--force"), dry});
    if (dry) {
        Console::print(diff_of(staged.changes));
    } else {
        for (const auto& [path, change] : staged.changes) {
            console.say(concat(change.after ? "staged " : "staged the deletion of ", path));
        }
        if (staged.changes.empty()) console.say("nothing to change");
    }
    for (const std::string& note : staged.notes) console.remark(note);
    return exit_clean;
}

int index(Session& session, const Arguments& arguments) {
    if (arguments.has("--check")) return check(session, arguments);
    if (arguments.has("--staged")) return stage(session, arguments);
    Editing editing(session, arguments);
    editing.update_views({arguments.has("--force"), &editing.disk()});
    const auto has_no_views = [](const auto& record) {
        const auto has_table = [](const File& file) { return file.facts.has_region(index_region); };
        return record->config().conventions.adr_folders && std::ranges::none_of(record->files(), has_table);
    };
    if (editing.changes().empty() && has_no_views(editing.records().front()))
        editing.note("plain ADR folders have no generated page until `luria-hook init` adds a table");
    return editing.write_out();
}

}  // namespace

Command index_command() {
    return {"index",
            Topic::writing,
            "Write the generated pages that are out of date",
            "luria-hook index --staged",
            {{"--check", "Write nothing, and exit 1 if a page is out of date"},
             {"--staged", "Render from the index and stage the pages; this also ends conflicts in them"},
             {"--force", "Overwrite hand-written files, and take over Python Luria's views"},
             dry_run_parameter()},
            index};
}

}  // namespace luria
