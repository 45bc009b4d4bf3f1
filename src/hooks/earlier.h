// The hook that was in our place before `install`. It stays in its folder under another name, and still runs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace luria {

// `hook_path` is always the file that git runs, such as `.git/hooks/pre-commit`.
std::string earlier_path(std::string_view hook_path);

// Moves the file or symlink at `hook_path` aside. An even earlier one is numbered, and no longer runs.
void set_aside(const std::string& hook_path);
// Moves it to `place`, over whatever is there.
void bring_back(const std::string& hook_path, const std::string& place);

struct EarlierOutcome {
    int code = 0;
    // This run was started by the earlier hook itself, through `$0`. The outer run will do the judging.
    bool nested = false;
};
EarlierOutcome run_earlier(const std::string& hook_path, const Strings& arguments,
                           std::optional<std::string_view> input);

}  // namespace luria
