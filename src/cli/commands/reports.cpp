#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "cli/editing.h"

namespace luria {
namespace {

int reports(Session& session, const Arguments& arguments) {
    const Repository& repository = session.repository();
    const Records records = session.records(repository.work_tree());
    // The folder is the user's own choice, and may lie outside the repository.
    const std::string typed = arguments.get("--out");
    std::string out = std::filesystem::absolute(typed).lexically_normal();
    if (out.size() > 1 && out.ends_with('/')) out.pop_back();
    const auto is_in_repository = [&] {
        return out == repository.work_folder() || is_below(out, repository.work_folder());
    };
    if (!is_in_repository()) out = real_path(out);
    const bool is_inside = is_in_repository();
    const std::string folder =
        is_inside ? join_path("", out.substr(std::min(out.size(), repository.work_folder().size() + 1))) : "";
    const WorkFolder disk(is_inside ? repository.work_folder() : out);

    Changes changes;
    for (const auto& record : records) {
        const std::string own = join_path(folder, records.size() > 1 ? record->config().root : "");
        for (const Page& page : render_reports(*record, is_inside ? own : record->config().reports, true)) {
            const std::string path = join_path(own, file_name(page.path));
            std::optional<std::string> found = disk.read(path);
            if (found && !is_replaceable(*found))
                fail<Refusal>("{}: the file looks hand-written, so nothing was changed", path);
            std::string text = in_style_of(found.value_or(""), page.text);
            changes.emplace(path, Change{std::move(found), std::move(text)});
        }
    }
    if (arguments.has("--dry-run")) {
        Console::print(diff_of(changes));
        return exit_clean;
    }
    disk.apply(changes);
    for (const auto& [path, change] : changes)
        session.console().say(concat("wrote ", is_inside ? path : disk.absolute(path)));
    return exit_clean;
}

}  // namespace

Command reports_command() {
    return {"reports",
            Topic::writing,
            "Write the reports on undecided documents and doubtful citations, with line numbers",
            "luria-hook reports --out build/reports",
            {{.name = "--out", .help = "The folder to write them to", .value = "DIR", .required = true},
             dry_run_parameter()},
            reports};
}

}  // namespace luria
