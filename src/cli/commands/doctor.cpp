#include "base/error.h"
#include "base/files.h"
#include "base/platform.h"
#include "base/version.h"
#include "cli/session.h"
#include "hooks/earlier.h"
#include "hooks/events.h"
#include "hooks/site.h"

namespace luria {
namespace {

void row(const Console& console, std::string_view label, std::string_view text) {
    console.say(fmt::format("{:<18}{}", label, text));
}

std::string way_to_install(const HookSite& site, std::string_view hook) {
    const std::string command =
        concat("`luria-hook install", is_commit_hook(hook) ? "" : concat(" --hook ", hook), "`");
    const std::optional<Runner> runner = site.runner({hook}, true);
    return runner ? fmt::format("{} manages the hooks, and {} says what it needs", runner->name, command)
                  : command + " switches it on";
}

// Whether the hook is active.
bool describe_hook(const Console& console, const HookSite& site, std::string_view hook) {
    const HookStatus status = site.status(hook);
    if (status.caller == Caller::nobody) {
        const std::string cause = status.obstacle.empty() ? "" : status.obstacle + "; ";
        row(console, hook,
            site.switched_off(hook).empty() ? concat("off: ", cause, way_to_install(site, hook))
                                            : "off: " + status.obstacle);
        return false;
    }
    const std::string binary = site.binary_of(status);
    if (binary.empty()) {
        row(console, hook,
            fmt::format("broken: {} finds no luria-hook; put it on PATH{}", status.through,
                        status.caller == Caller::our_script ? ", or run `luria-hook install`" : ""));
        return false;
    }
    row(console, hook,
        concat("active (", status.through, ")",
               status.options.fix && hook == "pre-commit" ? ", and stages stale views" : ""));
    row(console, "",
        concat("calls ", binary, real_path(binary) == own_executable() ? "" : ", which is not this binary"));
    if (const std::string kept = earlier_path(site.path_of(hook));
        is_runnable(kept) && status.caller == Caller::our_script) {
        row(console, "", concat("runs ", site.shown(kept), " first"));
    }
    for (const std::string& line : site.work_trees_without(hook)) row(console, "", line);
    return true;
}

// As the hooks see it: from the top of the repository, and without unstaged work.
void describe_records(Session& session) {
    const Console& console = session.console();
    try {
        const SnapshotPtr snapshot = session.for_hooks();
        const std::vector<Config> configs = load_configs(*snapshot, {.root = session.record_search().root});
        if (configs.empty()) row(console, "record", "none that git tracks, so the hooks pass everything");
        for (const Config& config : configs) {
            Strings schemes;
            for (const Scheme& scheme : config.schemes) schemes.push_back(concat(scheme.prefix, " in ", scheme.dir));
            row(console, "record",
                concat(config.file.empty() ? "no config file" : config.file, ": ", join(schemes, ", "),
                       config.blocks_all ? "; old errors block too" : ""));
        }
    } catch (const Error& problem) {
        row(console, "record", concat("cannot be read: ", problem.what()));
    }
}

int doctor(Session& session, const Arguments& /*arguments*/) {
    const Console& console = session.console();
    const Repository& repository = session.repository();
    const HookSite commits(repository, "pre-commit");
    row(console, "binary", concat(own_executable(), " (", version(), ")"));
    describe_records(session);
    row(console, "hooks folder", commits.shown(commits.folder()));
    const bool active = describe_hook(console, commits, "pre-commit");
    describe_hook(console, commits, "pre-merge-commit");
    describe_hook(console, commits, "pre-push");
    describe_hook(console, HookSite(repository, "pre-receive"), "pre-receive");
    if (is_skipped()) row(console, "SKIP", "names luria-hook, so the hooks pass everything in this shell");
    return active ? exit_clean : exit_faults;
}

}  // namespace

Command doctor_command() {
    return {
        "doctor", Topic::hooks, "Say which hooks are active, and what would keep one from running", "luria-hook doctor",
        {},       doctor};
}

}  // namespace luria
