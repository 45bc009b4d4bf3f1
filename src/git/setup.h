// How git is set up for a repository. Git itself is asked, since it is git that will run the hooks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"
#include "git/repository.h"

namespace luria {

class GitSetup {
public:
    explicit GitSetup(const Repository& repository);

    // Keys have their section and last name in lower case. Later settings win.
    using Settings = std::vector<std::pair<std::string, std::string>>;
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] std::optional<std::string> setting(std::string_view key) const;
    [[nodiscard]] bool is_false(std::string_view key) const;
    // In the clone's own config. No value removes the key.
    void set(const std::string& key, const std::optional<std::string>& value) const;

    // `core.hooksPath` with `~` expanded, which may be relative. An `:(optional)` one that is missing is none.
    [[nodiscard]] std::optional<std::string> hooks_path() const;
    [[nodiscard]] bool is_version_at_least(int major, int minor) const;
    // The folders of all work trees that are there, the main one too.
    [[nodiscard]] Strings work_trees() const;

private:
    const Repository& repository_;
    Settings settings_;
};

}  // namespace luria
