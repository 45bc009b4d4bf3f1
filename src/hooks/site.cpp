#include "hooks/site.h"

#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"

namespace luria {
namespace {

std::string find_on_path() {
    const std::string folders = environment("PATH");
    for (const std::string_view folder : split(folders, ":")) {
        std::string path = concat(folder, "/luria-hook");
        if (is_runnable(path)) return path;
    }
    return {};
}

bool is_within(std::string_view path, std::string_view folder) {
    return !folder.empty() && (path == folder || is_below(path, folder));
}

}  // namespace

HookSite::HookSite(const Repository& repository, std::string_view hook)
    : repository_(repository), setup_(repository), hooks_path_(setup_.hooks_path()) {
    // A relative path starts where git runs the hook.
    const bool in_git_folder = repository.work_folder().empty() || hook == "pre-receive";
    const std::filesystem::path start = in_git_folder ? repository.git_folder() : repository.work_folder();
    folder_ = hooks_path_ ? (start / *hooks_path_).lexically_normal().native() : repository.common_folder() + "/hooks";
    if (folder_.size() > 1 && folder_.ends_with('/')) folder_.pop_back();
}

std::string HookSite::shown(std::string_view path) const {
    const std::string& top = repository_.work_folder().empty() ? repository_.git_folder() : repository_.work_folder();
    return std::string(is_below(path, top) ? inside(path, top) : path);
}

bool HookSite::is_trackable() const {
    const std::string real = real_path(folder_);
    if (is_within(real, repository_.common_folder())) return false;
    return is_within(real, repository_.work_folder()) ||
           std::ranges::any_of(setup_.work_trees(), [&](const std::string& top) { return is_within(real, top); });
}

std::string HookSite::reason_for_force() const {
    const std::string real = real_path(folder_);
    if (!is_within(real, repository_.common_folder()) && !is_trackable()) {
        return fmt::format("git looks for hooks in {}, outside this repository, which other repositories may share",
                           real);
    }
    if (std::filesystem::is_symlink(folder_)) return fmt::format("{} is a symlink to {}", shown(folder_), shown(real));
    return {};
}

std::string HookSite::switched_off(std::string_view hook) const {
    if (hooks_path_ && (hooks_path_->empty() || folder_ == "/dev/null")) {
        return fmt::format(
            "core.hooksPath is `{}`, which switches all hooks off; `git config --unset core.hooksPath` ends that",
            *hooks_path_);
    }
    const std::string key = concat("hook.", hook, ".enabled");
    if (setup_.is_false(key) && setup_.is_version_at_least(2, 55)) {
        return fmt::format("{0} is false, which switches {1} off; `git config {0} true` ends that", key, hook);
    }
    return {};
}

std::optional<Runner> HookSite::runner(Views hooks, bool also_waiting) const {
    std::erase(hooks, "pre-receive");
    const std::string& top = repository_.work_folder();
    if (hooks.empty() || top.empty()) return std::nullopt;
    Views telling = hooks;
    telling.emplace_back("pre-commit");
    const std::optional<Runner> at_work = runner_at_work(top, folder_, telling);
    return at_work || !also_waiting ? at_work : runner_in_waiting(top, folder_, hooks);
}

// The key of a hook in git's config that calls us for this event.
std::string HookSite::configured_call(std::string_view hook) const {
    constexpr std::string_view event = ".event";
    std::map<std::string, bool> fires;
    for (const auto& [key, value] : setup_.settings()) {
        // An empty event clears the list.
        if (key.starts_with("hook.") && key.ends_with(event) && (value == hook || value.empty())) {
            fires[key.substr(0, key.size() - event.size())] = !value.empty();
        }
    }
    for (const auto& [name, on] : fires) {
        if (on && !setup_.is_false(name + ".enabled") &&
            calls_us(setup_.setting(name + ".command").value_or(""), hook, true) && setup_.is_version_at_least(2, 54)) {
            return name + ".command";
        }
    }
    return {};
}

HookStatus HookSite::status_of_file(const std::string& path, std::string_view hook) const {
    const std::string text = text_at(path);
    if (!calls_us(text, hook, true)) return {};
    if (!is_runnable(path)) return {.obstacle = shown(path) + " is not executable"};
    if (text.starts_with("#!") && line_end_of(text) != "\n") return {.obstacle = shown(path) + " has CRLF line ends"};
    return {is_our_script(text) ? Caller::our_script : Caller::own_script, shown(path), options_of(text)};
}

// What became of a hook of ours that git no longer finds.
std::string HookSite::displaced(std::string_view hook) const {
    const std::string usual = concat(repository_.common_folder(), "/hooks/", hook);
    if (is_our_script(text_at(path_of(hook) + ".old"))) return concat("lefthook renamed our hook to ", hook, ".old");
    if (usual != path_of(hook) && is_our_script(text_at(usual))) {
        return concat("core.hooksPath has git look in ", shown(folder_), ", and not at ", shown(usual));
    }
    return {};
}

HookStatus HookSite::status(std::string_view hook) const {
    // core.hooksPath has no say over hooks in the config.
    const std::string off = switched_off(hook);
    if (const std::string key = off.starts_with("hook.") ? "" : configured_call(hook); !key.empty()) {
        return {Caller::git_config, key, options_of(setup_.setting(key).value_or(""))};
    }
    if (!off.empty()) return {.obstacle = off};
    const std::optional<Runner> tool = runner({hook}, false);
    if (tool && tool->has_generated(hook)) {
        if (const std::string config = tool->config_of(hook); tool->is_set_up_for(hook)) {
            return {Caller::runner, concat(tool->name, ", ", shown(config)), {.fix = options_of(text_at(config)).fix}};
        }
        // pre-commit and prek run the hook that they found in their place.
        if (HookStatus legacy = status_of_file(path_of(hook) + ".legacy", hook);
            legacy.caller != Caller::nobody && tool->name.starts_with("pre")) {
            return legacy;
        }
    }
    HookStatus found = status_of_file(path_of(hook), hook);
    if (found.caller == Caller::nobody && found.obstacle.empty()) found.obstacle = displaced(hook);
    return found;
}

std::string HookSite::binary_of(const HookStatus& status) const {
    if (is_runnable(status.options.binary)) return status.options.binary;
    if (std::string found = find_on_path(); !found.empty()) return found;
    const std::string noted = setup_.setting(binary_setting).value_or("");
    return status.caller == Caller::our_script && is_runnable(noted) ? noted : "";
}

Strings HookSite::work_trees_without(std::string_view hook) const {
    Strings lines;
    if (!hooks_path_ || hooks_path_->starts_with('/') || hook == "pre-receive") return lines;
    for (const std::string& top : setup_.work_trees()) {
        const std::string path = concat(top, "/", *hooks_path_, "/", hook);
        if (top == repository_.work_folder()) continue;
        const std::optional<Runner> tool = runner_at_work(top, std::string(folder_of(path)), {hook});
        if (!is_runnable(path) || !(tool ? tool->is_set_up_for(hook) : calls_us(text_at(path), hook, true))) {
            lines.push_back(
                fmt::format("the work tree {} has no {} hook, since core.hooksPath is relative: "
                            "run `luria-hook install` there too",
                            top, hook));
        }
    }
    return lines;
}

}  // namespace luria
