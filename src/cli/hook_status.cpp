#include "cli/hook_status.h"

#include "hooks/script.h"

namespace luria {

Parameter hook_parameter(std::string_view help) {
    return {.name = "--hook", .help = help, .value = "NAME", .choices = hook_names(), .repeats = true};
}

InstallOptions install_options(const Arguments& arguments) {
    Views hooks = hook_names();
    std::erase_if(hooks, [named = arguments.all("--hook")](std::string_view hook) { return !has(named, hook); });
    return {hooks, arguments.has("--fix"), arguments.has("--force"), arguments.has("--dry-run")};
}

void print_installation(const Console& console, const Installation& result) {
    for (const std::string& line : result.done) console.say(line);
    for (const std::string& warning : result.warnings) console.remark("warning: " + warning);
    Console::print(result.advice);
}

SnapshotPtr snapshot_for_hooks(const Repository& repository) {
    return repository.work_folder().empty() ? repository.commit("HEAD") : repository.staged().snapshot;
}

std::vector<Base> commits_as_bases(const Repository& repository, const Strings& commits, const SnapshotPtr& judged) {
    std::vector<Base> bases;
    for (const std::string& commit : commits) {
        bases.emplace_back([&repository, commit, judged] { return repository.commit(commit, judged); });
    }
    return bases;
}

}  // namespace luria
