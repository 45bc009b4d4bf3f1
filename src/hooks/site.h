// Where git looks for a repository's hooks, and what it would find there. `install` and `doctor` share this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "git/repository.h"
#include "git/setup.h"
#include "hooks/runners.h"
#include "hooks/script.h"

namespace luria {

// Who calls luria-hook when git fires a hook.
enum class Caller : uint8_t { nobody, our_script, own_script, runner, git_config };

struct HookStatus {
    Caller caller = Caller::nobody;
    std::string through;  // the file, or the config's key
    ScriptOptions options;
    std::string obstacle;  // why luria-hook will not run, if anything more than a missing hook
};

class HookSite {
public:
    HookSite(const Repository& repository, std::string_view hook);

    [[nodiscard]] const GitSetup& setup() const { return setup_; }
    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] std::string path_of(std::string_view hook) const { return concat(folder_, "/", hook); }
    // Whether git could track a file in the folder.
    [[nodiscard]] bool is_trackable() const;
    // Why writing to the folder takes --force; empty if it does not.
    [[nodiscard]] std::string reason_for_force() const;
    // The setting that switches the hook off; empty if there is none.
    [[nodiscard]] std::string switched_off(std::string_view hook) const;

    // Nothing for pre-receive, which no runner has.
    [[nodiscard]] std::optional<Runner> runner(Views hooks, bool also_waiting) const;
    [[nodiscard]] HookStatus status(std::string_view hook) const;
    // The binary that the hook would start now; empty if it would find none.
    [[nodiscard]] std::string binary_of(const HookStatus& status) const;
    // A line for each other work tree in which a relative core.hooksPath finds no such hook.
    [[nodiscard]] Strings work_trees_without(std::string_view hook) const;

    // From the top of the repository, if it lies below.
    [[nodiscard]] std::string shown(std::string_view path) const;

private:
    [[nodiscard]] std::string configured_call(std::string_view hook) const;
    [[nodiscard]] HookStatus status_of_file(const std::string& path, std::string_view hook) const;
    [[nodiscard]] std::string displaced(std::string_view hook) const;

    const Repository& repository_;
    GitSetup setup_;
    std::optional<std::string> hooks_path_;
    std::string folder_;
};

}  // namespace luria
