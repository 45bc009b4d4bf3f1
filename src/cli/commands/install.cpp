#include "hooks/install.h"

#include "base/error.h"
#include "cli/installing.h"
#include "cli/session.h"

namespace luria {
namespace {

// So that the first commit is as quick as the later ones.
void warm_cache(Session& session) {
    try {
        const SnapshotPtr staged = session.for_hooks();
        // A hook asks just so for its parent's verdict.
        const bool has_parent = session.repository().resolve("HEAD").has_value();
        session.judge().verdict(
            {.snapshot = has_parent ? session.repository().commit("HEAD", staged) : staged, .wants_excerpts = false});
    } catch (const Error&) {
        // The hook will say what is wrong, if it still is by then.
    }
}

int install(Session& session, const Arguments& arguments) {
    const InstallOptions options = install_options(arguments);
    const Installation result = install_hooks(session.repository(), options);
    print_installation(session.console(), result);
    if (!result.will_run) return exit_faults;
    if (!options.dry_run) warm_cache(session);
    return exit_clean;
}

}  // namespace

Command install_command() {
    return {"install",
            Topic::hooks,
            "Install the git hooks that guard commits, keeping any hook that is there",
            "luria-hook install --fix",
            {{"--fix", "Have the hook stage stale views itself, instead of blocking"},
             hook_parameter("Install this hook, instead of the two commit hooks"),
             {"--force", "Install even in a folder that other repositories share"},
             dry_run_parameter()},
            install};
}

}  // namespace luria
