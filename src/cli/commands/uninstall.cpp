#include "cli/installing.h"
#include "cli/session.h"

namespace luria {
namespace {

int uninstall(Session& session, const Arguments& arguments) {
    print_installation(session.console(), uninstall_hooks(session.repository(), install_options(arguments)));
    return exit_clean;
}

}  // namespace

Command uninstall_command() {
    return {"uninstall",
            Topic::hooks,
            "Remove the git hooks, and put back those that were there before",
            "luria-hook uninstall --hook pre-push",
            {hook_parameter("Remove only this hook"),
             {"--force", "Remove them even from a folder that other repositories share"},
             dry_run_parameter()},
            uninstall};
}

}  // namespace luria
