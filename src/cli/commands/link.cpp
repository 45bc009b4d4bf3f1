#include "base/error.h"
#include "base/unicode.h"
#include "cli/editing.h"
#include "edit/links.h"

namespace luria {
namespace {

int link(Session& session, const Arguments& arguments) {
    Editing editing(session, arguments);
    const PathFilter wanted(session, *editing.snapshot(), arguments.all("PATH"));
    const bool writes = arguments.has("--fix") || editing.is_dry();
    std::string listed;
    editing.for_each_record([&](const Record& record) {
        for (const File& file : record.files()) {
            if (!wanted(file.path) || !wants_links(record, file)) continue;
            const std::string text = editing.text(file.path);
            Splices splices;
            for (NewLink& found : new_links(record, file, text)) {
                listed += printable(fmt::format("{}:{}:{}: {} -> {}", file.path, found.place.line, found.place.column,
                                                found.splice.span.of(text), found.splice.text)) +
                          "\n";
                splices.push_back(std::move(found.splice));
            }
            if (writes) editing.splice(file.path, std::move(splices));
        }
    });
    if (writes) return editing.write_out();
    Console::print(listed);
    session.console().say(listed.empty() ? "nothing to link" : "write these links with: luria-hook link --fix");
    return exit_clean;
}

}  // namespace

Command link_command() {
    return {"link",
            Topic::writing,
            "List the bare references and wikilinks that should be links, or link them",
            "luria-hook link --fix docs/",
            {{.name = "PATH", .help = "Only these files and folders", .repeats = true},
             {"--fix", "Write the links"},
             dry_run_parameter()},
            link};
}

}  // namespace luria
