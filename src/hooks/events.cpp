#include "hooks/events.h"

#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "git/process.h"
#include "git/setup.h"

namespace luria {
namespace {

// `git merge` runs its hook before it writes MERGE_HEAD, and names the other sides only like this.
Strings merge_heads_in_environment() {
    constexpr std::string_view label = "GITHEAD_";
    Strings ids;
    for (const std::string& setting : environment_with({})) {
        if (setting.starts_with(label)) ids.emplace_back(slice(setting, label.size(), setting.find('=')));
    }
    return ids;
}

void add_base(Strings& bases, const std::optional<std::string>& id) {
    if (id && !has(bases, *id)) bases.push_back(*id);
}

bool is_no_commit(std::string_view id) {
    return id.find_first_not_of('0') == npos;
}

// Which word of a line is which.
struct Columns {
    size_t count, name, old_tip, new_tip;
};

std::optional<std::string> first_commit_of(const Repository& repository, const Strings& names) {
    for (const std::string& name : names) {
        if (auto id = repository.resolve(name)) return id;
    }
    return std::nullopt;
}

std::string_view without_endings(std::string_view url) {
    for (const std::string_view end : {"/", ".git", "/"}) url.remove_suffix(url.ends_with(end) ? end.size() : 0);
    return url;
}

// Git gives a URL in place of a name if the push did. One that no remote has is most likely a fork of `origin`.
std::string remote_meant_by(const Repository& repository, const std::string& word) {
    constexpr std::string_view section = "remote.";
    const GitSetup setup(repository);
    std::optional<std::string> by_url;
    for (const auto& [key, value] : setup.settings()) {
        if (!key.starts_with(section) || !(key.ends_with(".url") || key.ends_with(".pushurl"))) continue;
        const std::string_view name = slice(key, section.size(), key.rfind('.'));
        if (name == word) return word;
        if (!by_url && without_endings(value) == without_endings(word)) by_url = name;
    }
    return by_url.value_or("origin");
}

std::optional<std::string> default_branch_of(const Repository& repository, const std::string& remote) {
    const auto tip_at = [&](const std::string& name) {
        const std::string refs = "refs/remotes/" + name;
        return first_commit_of(repository, {refs + "/HEAD", refs + "/main", refs + "/master"});
    };
    const std::optional<std::string> tip = tip_at(remote);
    return tip ? tip : tip_at(remote_meant_by(repository, remote));
}

std::vector<PushedBranch> branches_in(const Repository& repository, std::string_view input, Columns columns,
                                      const std::optional<std::string>& trunk) {
    std::vector<PushedBranch> branches;
    for (const std::string_view line : split(input, "\r\n")) {
        Views words = split(line, " ");
        if (words.size() < columns.count) fail("this is not a line that git gives the hook: {}", line);
        // The pusher's own name for the commit comes first, and may have spaces: `HEAD@{1 day ago}`.
        words.erase(words.begin(), words.end() - static_cast<std::ptrdiff_t>(columns.count));
        constexpr std::string_view branch_refs = "refs/heads/";
        const std::string_view name = words[columns.name];
        if (!name.starts_with(branch_refs) || is_no_commit(words[columns.new_tip])) continue;
        const std::optional<std::string> tip = repository.resolve(words[columns.new_tip]);
        if (!tip) fail("{}: the commit {} cannot be read", name, words[columns.new_tip]);
        Strings bases;
        if (!is_no_commit(words[columns.old_tip])) add_base(bases, repository.resolve(words[columns.old_tip]));
        if (trunk) add_base(bases, repository.merge_base(*tip, *trunk));
        branches.push_back({std::string(name.substr(branch_refs.size())), *tip, std::move(bases)});
    }
    return branches;
}

}  // namespace

bool is_skipped() {
    const std::string listed = environment("SKIP");
    return has(split(listed, ", "), "luria-hook");
}

Strings parents_of_next_commit(const Repository& repository) {
    Strings parents;
    add_base(parents, repository.resolve("HEAD"));
    for (const Strings& others : {repository.merge_heads(), merge_heads_in_environment()}) {
        for (const std::string& id : others) add_base(parents, repository.resolve(id));
    }
    return parents;
}

void check_index_exists(const Repository& repository) {
    if (!environment("GIT_INDEX_FILE").empty() && !std::filesystem::exists(repository.index_path()))
        fail("{}: GIT_INDEX_FILE names this index, but there is no such file", repository.index_path());
}

// `commit PATH` throws its index away afterwards, and `merge` has already written its tree.
bool staging_reaches_commit(const Repository& repository) {
    return !file_name(repository.index_path()).starts_with("next-index-") && merge_heads_in_environment().empty();
}

std::vector<PushedBranch> branches_being_pushed(const Repository& repository, std::string remote, std::string input) {
    // pre-commit and prek keep the input to themselves, and tell of one branch. Its FROM_REF is the old tip, or for a
    // new branch the last commit that the remote has.
    if (const std::string name = environment("PRE_COMMIT_REMOTE_BRANCH"), tip = environment("PRE_COMMIT_TO_REF");
        input.empty() && !(name.empty() && tip.empty())) {
        const auto either = [](const std::string& one, std::string_view other) {
            return one.empty() ? std::string(other) : one;
        };
        input = fmt::format("- {} {} {}", either(tip, either(environment("PRE_COMMIT_LOCAL_BRANCH"), "HEAD")),
                            either(name, "refs/heads/" + tip), either(environment("PRE_COMMIT_FROM_REF"), "0"));
    }
    if (remote.empty()) remote = environment("PRE_COMMIT_REMOTE_NAME");
    return branches_in(repository, input, {.count = 4, .name = 2, .old_tip = 3, .new_tip = 1},
                       default_branch_of(repository, remote.empty() ? "origin" : remote));
}

std::vector<PushedBranch> branches_being_received(const Repository& repository, std::string_view input) {
    return branches_in(repository, input, {.count = 3, .name = 2, .old_tip = 0, .new_tip = 1},
                       first_commit_of(repository, {"HEAD", "refs/heads/main", "refs/heads/master"}));
}

}  // namespace luria
