// Tools that generate hook files from a config of their own: husky, lefthook, pre-commit and prek.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace luria {

struct Runner {
    std::string name;
    // Absolute. For husky it is the folder that has one script for each hook.
    std::string config;
    std::string hooks_folder;

    // The file in which `hook` is set up.
    [[nodiscard]] std::string config_of(std::string_view hook) const;
    [[nodiscard]] bool is_set_up_for(std::string_view hook) const;
    [[nodiscard]] bool has_generated(std::string_view hook) const;
    // What to add to config_of(hook).
    [[nodiscard]] std::string lines_for(std::string_view hook, bool fix) const;
    // The command that generates the hook's file.
    [[nodiscard]] std::string command_for(std::string_view hook) const;
};

// The runner that wrote one of these hooks' files.
std::optional<Runner> runner_at_work(const std::string& top, const std::string& hooks_folder, const Views& hooks);
// The runner whose config in this work tree calls us, although it has written no hook yet: a fresh clone.
std::optional<Runner> runner_in_waiting(const std::string& top, const std::string& hooks_folder, const Views& hooks);

}  // namespace luria
