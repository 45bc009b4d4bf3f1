#include "cli/editing.h"

#include "base/error.h"
#include "base/paths.h"

namespace luria {

Editing::Editing(Session& session, const Arguments& arguments)
    : Draft(session.repository().work_tree(), session.judge()),
      session_(session),
      disk_(session.repository().work_folder()),
      dry_(arguments.has("--dry-run")) {}

int Editing::write_out(Voice voice) {
    const Console& console = session_.console();
    const auto tell = [&](const std::string& line) {
        voice == Voice::output && !dry_ ? console.say(line) : console.remark(line);
    };
    session_.timings().lap("plan");
    if (dry_) {
        disk_.check(changes());
        Console::print(diff_of(changes()));
    } else {
        disk_.apply(changes());
        for (const auto& [path, change] : changes()) tell(concat(change.after ? "wrote " : "deleted ", path));
    }
    session_.timings().lap("write");
    if (changes().empty()) tell("nothing to change");
    for (const std::string& line : notes()) tell(line);
    return exit_clean;
}

int Editing::finish(Voice voice) {
    update_views({.disk = &disk_});
    return write_out(voice);
}

std::string existing_path(Session& session, const Snapshot& snapshot, std::string_view typed) {
    for (const std::string& path : {session.repository_path(typed), join_path("", typed)}) {
        if (snapshot.find(path) || !snapshot.below(path).empty()) return path;
    }
    fail("{}: there is no such file, or git ignores it", typed);
}

PathFilter::PathFilter(Session& session, const Snapshot& snapshot, const Strings& typed) {
    for (const std::string& one : typed) paths_.push_back(existing_path(session, snapshot, one));
}

bool PathFilter::operator()(std::string_view path) const {
    return paths_.empty() || std::ranges::any_of(paths_, [&](const std::string& given) {
               return path == given || is_below(path, given);
           });
}

}  // namespace luria
