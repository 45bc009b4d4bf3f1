#include "cli/editing.h"

namespace luria {

Editing::Editing(Session& session, const Arguments& arguments, std::string purpose)
    : Writer(session.repository(), std::move(purpose), arguments.has("--dry-run")),
      Draft(session.repository().work_tree(), session.judge()),
      session_(session),
      dry_(arguments.has("--dry-run")) {
    if (resumed()) session.console().remark("finished the write of a command that was interrupted");
}

std::optional<Strings> Editing::done_already() const {
    return resumed() && resumed()->same_purpose ? std::optional(resumed()->created) : std::nullopt;
}

int Editing::write_out(Voice voice) {
    const Console& console = session_.console();
    const auto tell = [&](const std::string& line) {
        voice == Voice::output && !dry_ ? console.say(line) : console.remark(line);
    };
    session_.timings().lap("plan");
    if (dry_) {
        disk().check(changes());
        Console::print(diff_of(changes()));
    } else {
        carry_out(changes());
        size_t pages = 0;
        for (const auto& [path, change] : changes()) {
            if (sources_ && !sources_->contains(path)) {
                ++pages;
            } else {
                tell(concat(change.after ? "wrote " : "deleted ", path));
            }
        }
        if (pages > 0) tell(concat("updated ", count_of(pages, "generated page")));
    }
    session_.timings().lap("write");
    if (changes().empty()) tell("nothing to change");
    for (const std::string& line : notes()) tell(line);
    return exit_clean;
}

int Editing::finish(Voice voice) {
    sources_.emplace();
    for (const auto& [path, change] : changes()) sources_->insert(path);
    update_views({.disk = &disk()});
    return write_out(voice);
}

}  // namespace luria
