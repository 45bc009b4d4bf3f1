#include "edit/collect.h"

#include "cli/editing.h"

namespace luria {
namespace {

int collect(Session& session, const Arguments& arguments) {
    Editing editing(session, arguments);
    editing.for_each_record([&](const Record& record) {
        if (record.config().fragments.empty()) editing.note("this record has no folder of fragments");
        collect_fragments(editing, session.repository(), record);
    });
    return editing.finish();
}

}  // namespace

Command collect_command() {
    return {"collect",
            Topic::writing,
            "Move the changelog's fragments into it",
            "luria-hook collect --dry-run",
            {dry_run_parameter()},
            collect};
}

}  // namespace luria
