#include "git/setup.h"

#include <unistd.h>

#include "base/error.h"
#include "git/source.h"

namespace luria {

GitSetup::GitSetup(const Repository& repository) : repository_(repository) {
    // `git config` alone would pass in silence over the config of a repository that it does not trust.
    repository.source().must({"rev-parse", "--git-dir"});
    const std::string listed = repository.source().must({"config", "--list", "-z"});
    for (const std::string_view item : split(listed, nul)) {
        const size_t end = item.find('\n');
        settings_.emplace_back(item.substr(0, end), end == npos ? "true" : item.substr(end + 1));
    }
}

std::optional<std::string> GitSetup::setting(std::string_view key) const {
    const auto last = std::find_if(settings_.rbegin(), settings_.rend(), [&](auto& item) { return item.first == key; });
    return last == settings_.rend() ? std::nullopt : std::optional(last->second);
}

bool GitSetup::is_false(std::string_view key) const {
    return has(Views{"false", "no", "off", "0", ""}, lower(setting(key).value_or("true")));
}

void GitSetup::set(const std::string& key, const std::optional<std::string>& value) const {
    if (value == setting(key)) return;
    repository_.source().must(value ? Strings{"config", "--local", "--replace-all", key, *value}
                                    : Strings{"config", "--local", "--unset-all", key});
}

std::optional<std::string> GitSetup::hooks_path() const {
    std::optional<std::string> path = setting("core.hookspath");
    if (!path || !is_one_of(peek(*path, 0), "~%:")) return path;
    const Reply expanded = repository_.source().git({"config", "--type=path", "core.hookspath"});
    if (expanded.code > 1) fail("core.hooksPath: {}", trim(expanded.err));
    return expanded.code == 0 ? std::optional(expanded.line()) : std::nullopt;
}

bool GitSetup::is_version_at_least(int major, int minor) const {
    const std::string text = repository_.source().must({"version"});
    Views words = split(text, " .\n");
    words.resize(4);  // git version 2 39
    return std::pair(parse_number(words[2]).value_or(0), parse_number(words[3]).value_or(0)) >= std::pair(major, minor);
}

Strings GitSetup::work_trees() const {
    const std::string listed = repository_.source().must({"worktree", "list", "--porcelain"});
    constexpr std::string_view label = "worktree ";
    Strings folders;
    for (const std::string_view line : split(listed, "\n")) {
        if (!line.starts_with(label)) continue;
        const std::string folder(line.substr(label.size()));
        if (access((folder + "/.git").c_str(), F_OK) == 0) folders.push_back(real_path(folder));
    }
    return folders;
}

}  // namespace luria
