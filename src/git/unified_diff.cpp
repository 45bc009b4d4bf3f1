#include "git/unified_diff.h"

#include <git2.h>

#include <memory>

#include "base/error.h"

namespace luria {

std::string unified_diff(const std::string& path, std::optional<std::string_view> before,
                         std::optional<std::string_view> after) {
    [[maybe_unused]] static const int started = git_libgit2_init();
    // To libgit2, a null pointer is an absent file.
    const auto start = [](const std::optional<std::string_view>& side) {
        return !side ? nullptr : side->empty() ? "" : side->data();
    };
    git_diff_options options{};
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags |= GIT_DIFF_FORCE_TEXT;
    git_patch* made = nullptr;
    const int code = git_patch_from_buffers(&made, start(before), before.value_or("").size(), path.c_str(),
                                            start(after), after.value_or("").size(), path.c_str(), &options);
    const std::unique_ptr<git_patch, decltype(&git_patch_free)> patch(made, git_patch_free);
    git_buf text{};
    const std::unique_ptr<git_buf, decltype(&git_buf_dispose)> owner(&text, git_buf_dispose);
    if (code != 0 || git_patch_to_buf(&text, patch.get()) != 0) fail("{}: cannot show the change", path);
    return text.size == 0 ? std::string() : std::string(text.ptr, text.size);
}

}  // namespace luria
