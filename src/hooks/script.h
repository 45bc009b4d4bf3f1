// The text of a hook file: writing ours, and telling it from anybody else's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace luria {

struct PackagedHook {
    std::string_view name;
    std::string_view text;
};
std::vector<PackagedHook> packaged_hooks();
Views hook_names();

constexpr bool is_commit_hook(std::string_view hook) {
    return hook == "pre-commit" || hook == "pre-merge-commit";
}

// The clone's setting that a script falls back on. It is for scripts that git could track, which name no binary.
inline constexpr std::string_view binary_setting = "luria-hook.binary";

struct ScriptOptions {
    std::string binary;  // empty for none
    bool fix = false;
};

std::string hook_script(std::string_view hook, const ScriptOptions& options);
// Whether any version of luria-hook wrote this, and nobody has edited it since.
bool is_our_script(std::string_view text);
ScriptOptions options_of(std::string_view script);

// Whether a line of a script or config, other than a comment, has luria-hook do this hook's job. Where `text` serves
// this hook alone, `lint` counts too.
bool calls_us(std::string_view text, std::string_view hook, bool serves_one_hook);

}  // namespace luria
