// The one place where the work tree is written.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "edit/plan.h"

namespace luria {

class WorkFolder {
public:
    // `top` is absolute. It is empty in a bare repository, which throws.
    explicit WorkFolder(std::string top);

    // What is on disk, whatever git thinks of it. Refuses a path that is not a file, leaves the repository, enters
    // `.git` or another repository, or passes a symlink.
    [[nodiscard]] std::optional<std::string> read(std::string_view path) const;

    // Refuses what `apply` would refuse.
    void check(const Changes& changes) const;
    // Refuses unless every file is still what its change was made from. All new content is on disk before the first
    // rename, and nothing is deleted before the last, so a failure changes nothing and a kill loses nothing.
    // If `before_renaming` throws, nothing changes either.
    void apply(const Changes& changes, const std::function<void()>& before_renaming = {}) const;

    [[nodiscard]] std::string absolute(std::string_view path) const;

private:
    [[nodiscard]] bool needs_carriage_returns(const std::string& path, const Change& change) const;

    std::string top_;
};

// Whether a file on disk is that blob, as git may have checked it out.
bool is_checkout_of(const std::optional<std::string>& on_disk, const std::optional<std::string>& blob);

}  // namespace luria
