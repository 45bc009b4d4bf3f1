#include "base/version.h"
#include "cli/editing.h"
#include "edit/scaffold.h"

namespace luria {
namespace {

int init(Session& session, const Arguments& arguments) {
    Editing editing(session, arguments);
    const RecordSearch search = session.record_search();
    const std::string root = search.root.value_or(search.current_folder);
    if (load_configs(*editing.snapshot(), search).empty()) {
        scaffold_record(editing, root);
        editing.note("start a decision with: luria-hook new \"Its title\"");
    } else {
        editing.for_each_record([&](const Record& record) {
            const Config& config = record.config();
            if (config.conventions.adr_folders) return add_index_regions(editing, record);
            editing.note(concat("there is a record here already: ",
                                config.file.empty() ? config.schemes.front().dir : config.file));
        });
    }
    const bool updates_views = !editing.changes().empty();
    editing.note("check every commit with: luria-hook install");
    if (arguments.has("--workflow")) {
        add_workflow(editing, editing.records().size() == 1 ? editing.records().front()->config().root : "",
                     one_line(arguments.get("--workflow"), "action"));
    } else {
        editing.note(
            concat("check pull requests on GitHub with: luria-hook init --workflow OWNER/luria-hook@v", version()));
    }
    return updates_views ? editing.finish() : editing.write_out();
}

}  // namespace

Command init_command() {
    return {"init",
            Topic::writing,
            "Start a record here, or give plain ADR folders a generated index",
            "luria-hook init",
            {{"--workflow", "Also write a GitHub workflow that uses this copy of the action", "OWNER/REPO@REF"},
             dry_run_parameter()},
            init};
}

}  // namespace luria
