#include "base/unicode.h"
#include "cli/editing.h"
#include "edit/spellings.h"

namespace luria {
namespace {

int check(Session& session) {
    std::string text;
    for (const auto& record : session.records(session.repository().work_tree())) {
        for (const Document& document : record->documents()) {
            if (document.is_temporary() && !record->config().conventions.adr_folders)
                append(text, printable(document.file->path), ": has no number yet\n");
        }
    }
    Console::print(text);
    if (text.empty()) return exit_clean;
    session.console().say("mend with: luria-hook concretize");
    return exit_faults;
}

int run_concretize(Session& session, const Arguments& arguments) {
    if (arguments.has("--check")) return check(session);
    Editing editing(session, arguments);
    editing.for_each_record([&](const Record& record) {
        if (record.config().conventions.adr_folders)
            return editing.note("plain ADR folders have no temporary documents");
        concretize(editing, session.repository(), record);
    });
    return editing.finish();
}

}  // namespace

Command concretize_command() {
    return {"concretize",
            Topic::writing,
            "Number the temporary documents, and rewrite their codes everywhere",
            "luria-hook concretize --check",
            {{"--check", "Write nothing, and exit 1 while any temporary document exists"}, dry_run_parameter()},
            run_concretize};
}

}  // namespace luria
