#include "base/error.h"
#include "base/unicode.h"
#include "cli/editing.h"
#include "edit/links.h"
#include "edit/repair.h"

namespace luria {
namespace {

constexpr std::string_view no_links_needed = "in plain ADR folders a citation needs no link";

int list_links(Session& session, const Arguments& arguments) {
    const SnapshotPtr snapshot = session.repository().work_tree();
    const PathFilter wanted(session, *snapshot, arguments.all("PATH"));
    std::string listed;
    for (const auto& record : session.records(snapshot)) {
        if (record->config().conventions.adr_folders) session.console().remark(no_links_needed);
        for (const File& file : record->files()) {
            if (!wanted(file.path) || !wants_links(*record, file)) continue;
            const Bytes bytes = snapshot->read(*file.entry);
            for (const NewLink& found : new_links(*record, file, bytes.view())) {
                listed += printable(fmt::format("{}:{}:{}: {} -> {}", file.path, found.place.line, found.place.column,
                                                found.splice.span.of(bytes.view()), found.splice.text)) +
                          "\n";
            }
        }
    }
    Console::print(listed);
    session.console().say(listed.empty() ? "nothing to link" : "write these links with: luria-hook link --fix");
    return exit_clean;
}

int link(Session& session, const Arguments& arguments) {
    if (!arguments.has("--fix") && !arguments.has("--dry-run")) return list_links(session, arguments);
    Editing editing(session, arguments);
    const PathFilter wanted(session, *editing.snapshot(), arguments.all("PATH"));
    editing.for_each_record([&](const Record& record) {
        if (record.config().conventions.adr_folders) editing.note(std::string(no_links_needed));
        fix_links(editing, session.repository(), record, wanted);
    });
    return editing.write_out();
}

}  // namespace

Command link_command() {
    return {"link",
            Topic::writing,
            "List the bare references and wikilinks that should be links, or link them",
            "luria-hook link --fix docs/",
            {{.name = "PATH", .help = "Only these files and folders", .repeats = true},
             {"--fix", "Write the links, and complete relations. The views are left to `index` or `repair`"},
             dry_run_parameter()},
            link};
}

}  // namespace luria
