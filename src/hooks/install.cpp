#include "hooks/install.h"

#include "base/error.h"
#include "base/files.h"
#include "base/platform.h"
#include "base/unicode.h"
#include "hooks/earlier.h"
#include "hooks/site.h"

namespace luria {
namespace {

constexpr mode_t hook_mode = 0755;

Views hooks_to_install(const Repository& repository, const InstallOptions& options) {
    Views hooks;
    for (const std::string_view hook : hook_names()) {
        if (options.hooks.empty() ? is_commit_hook(hook) : has(options.hooks, hook)) hooks.push_back(hook);
    }
    if (repository.work_folder().empty() && is_commit_hook(hooks.front()) &&
        GitSetup(repository).work_trees().empty()) {
        fail<Refusal>("nobody commits in a bare repository; `luria-hook install --hook pre-receive` guards pushes");
    }
    if (options.fix && hooks.front() != "pre-commit") fail("--fix is for the pre-commit hook");
    return hooks;
}

// The steps that are left before the runner calls us for these hooks.
std::string advice_for(const HookSite& site, const Runner& runner, const Views& hooks, bool fix) {
    std::string advice;
    Strings commands;
    std::string last_file;
    for (const std::string_view hook : hooks) {
        const std::string file = printable(site.shown(runner.config_of(hook)));
        const std::string lines = runner.lines_for(hook, fix);
        if (!runner.is_set_up_for(hook) && !contains(advice, lines)) {
            const bool listed = runner.name.starts_with("pre") && !file.ends_with(".toml");
            if (file != last_file) append(advice, "\nAdd to ", file, listed ? ", under `repos`" : "", ":\n\n");
            advice += lines;
            last_file = file;
        }
        const std::string command = printable(runner.command_for(hook));
        if (!runner.has_generated(hook) && !has(commands, command)) commands.push_back(command);
    }
    if (!commands.empty())
        append(advice, "\n", advice.empty() ? "Run" : "Then run", ": ", join(commands, " && "), "\n");
    return advice;
}

class Installer {
public:
    Installer(const Repository& repository, const InstallOptions& options)
        : options_(options), hooks_(hooks_to_install(repository, options)) {
        for (const std::string_view hook : hooks_) sites_.emplace_back(repository, hook);
    }

    Installation run() {
        const HookSite& site = sites_.front();
        std::vector<size_t> to_write;
        Views unserved;
        const bool has_ours = site.status(hooks_.front()).caller == Caller::our_script;
        const std::optional<Runner> runner = site.runner(hooks_, !options_.force && !has_ours);
        for (size_t at = 0; at < hooks_.size(); ++at) {
            const std::string_view hook = hooks_[at];
            const HookStatus status = sites_[at].status(hook);
            const bool ours_to_write = !runner || hook == "pre-receive";
            if (status.caller != Caller::nobody && (status.caller != Caller::our_script || !ours_to_write)) {
                note_other_caller(sites_[at], hook, status);
            } else if (const std::string off = sites_[at].switched_off(hook); !off.empty()) {
                fail<Refusal>("{}", off);
            } else if (ours_to_write) {
                check_folder(sites_[at]);
                to_write.push_back(at);
            } else {
                unserved.push_back(hook);
            }
        }
        if (!unserved.empty()) defer_to(*runner, unserved);
        if (!result_.will_run) return result_;
        for (const size_t at : to_write) write(sites_[at], hooks_[at]);
        std::ranges::move(site.work_trees_without(hooks_.front()), std::back_inserter(result_.warnings));
        return result_;
    }

private:
    void check_folder(const HookSite& site) const {
        const std::string reason = site.reason_for_force();
        if (!reason.empty() && !options_.force) fail<Refusal>("{}; --force installs there all the same", reason);
    }

    void note_other_caller(const HookSite& site, std::string_view hook, const HookStatus& status) {
        result_.done.push_back(fmt::format("{}: already calls luria-hook ({})", hook, status.through));
        if (hook == "pre-commit" && options_.fix && !status.options.fix) {
            result_.warnings.emplace_back("for --fix, that call must read `luria-hook run --fix pre-commit`");
        }
        if (status.caller == Caller::git_config && is_our_script(text_at(site.path_of(hook)))) {
            result_.warnings.push_back(
                fmt::format("{0} runs twice; `luria-hook uninstall --hook {0}` ends that", hook));
        }
        if (hook == hooks_.front() && site.binary_of(status).empty()) {
            result_.warnings.emplace_back("luria-hook is not on PATH, where that call may look for it");
        }
    }

    void defer_to(const Runner& runner, const Views& unserved) {
        // Commits are guarded, and the merge hook was not asked for by name.
        result_.will_run = options_.hooks.empty() && unserved == Views{"pre-merge-commit"};
        result_.advice = fmt::format(
            "{} manages this repository's hooks, so nothing was changed. It does not yet call luria-hook for {}.\n{}",
            runner.name, join(unserved, " and "), advice_for(sites_.front(), runner, unserved, options_.fix));
    }

    void write(const HookSite& site, std::string_view hook) {
        const std::string path = site.path_of(hook);
        const bool trackable = site.is_trackable();
        const std::string script = hook_script(hook, {trackable ? "" : own_executable(), options_.fix});
        const std::string old = text_at(path);
        const bool current = old == script && is_runnable(path);
        const bool foreign = is_there(path) && !is_our_script(old);
        std::string line = fmt::format("{}: {} {}", hook,
                                       current            ? "already installed as"
                                       : options_.dry_run ? "would be installed as"
                                                          : "installed as",
                                       site.shown(path));
        if (foreign) {
            append(line, "; the hook that was there is kept as ", hook, ".before-luria, and ",
                   is_runnable(path) ? "runs first" : "stays off");
        }
        result_.done.push_back(line);
        if (options_.dry_run) return;
        if (!current) replace(site, path, script, foreign);
        if (trackable) site.setup().set(std::string(binary_setting), own_executable());
    }

    static void replace(const HookSite& site, const std::string& path, std::string_view script, bool foreign) {
        create_folders(site.folder());
        const Uninterrupted whole;
        PendingFile file(path, script, hook_mode);
        if (foreign) set_aside(path);
        file.commit();
        if (!is_runnable(path)) {
            fail<Refusal>("{} cannot be made executable, so git will not run it; is the disk mounted noexec?", path);
        }
    }

    const InstallOptions& options_;
    Views hooks_;
    std::vector<HookSite> sites_;
    Installation result_;
};

}  // namespace

Installation install_hooks(const Repository& repository, const InstallOptions& options) {
    return Installer(repository, options).run();
}

}  // namespace luria
