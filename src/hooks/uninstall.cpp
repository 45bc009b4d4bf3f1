#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "hooks/earlier.h"
#include "hooks/install.h"
#include "hooks/site.h"

namespace luria {
namespace {

// Our scripts for this hook, also those that a runner has renamed or core.hooksPath has left behind. Each comes with
// the path at which it was installed.
std::vector<std::pair<std::string, std::string>> our_scripts(const Repository& repository, const HookSite& site,
                                                             std::string_view hook) {
    Strings places{site.path_of(hook)};
    if (const std::string usual = repository.common_folder() + "/hooks"; real_path(usual) != real_path(site.folder())) {
        places.push_back(concat(usual, "/", hook));
    }
    std::vector<std::pair<std::string, std::string>> found;
    for (const std::string& place : places) {
        for (const char* ending : {"", ".legacy", ".old"}) {
            if (is_our_script(text_at(place + ending))) found.emplace_back(place + ending, place);
        }
    }
    return found;
}

std::string remove_script(const HookSite& site, const std::string& script, const std::string& installed_at,
                          bool dry_run) {
    const bool has_earlier = is_there(earlier_path(installed_at));
    if (!dry_run && has_earlier) bring_back(installed_at, script);
    if (!dry_run && !has_earlier) std::filesystem::remove(script);
    return concat(dry_run ? "would remove " : "removed ", site.shown(script),
                  has_earlier ? ", with the earlier hook back in its place" : "");
}

}  // namespace

Installation uninstall_hooks(const Repository& repository, const InstallOptions& options) {
    const HookSite commits(repository, "pre-commit");
    const HookSite receipts(repository, "pre-receive");
    const auto site_of = [&](std::string_view hook) -> auto& {
        return hook == "pre-receive" ? receipts : commits;
    };
    const Views hooks = options.hooks.empty() ? hook_names() : options.hooks;
    for (const std::string_view hook : hooks) {
        const HookSite& site = site_of(hook);
        if (options.force || !is_our_script(text_at(site.path_of(hook)))) continue;
        if (const std::string reason = site.reason_for_force(); !reason.empty()) {
            fail<Refusal>("{}; --force removes the hooks all the same", reason);
        }
    }
    Installation result;
    for (const std::string_view hook : hooks) {
        const HookSite& site = site_of(hook);
        for (const auto& [script, installed_at] : our_scripts(repository, site, hook)) {
            result.done.push_back(concat(hook, ": ", remove_script(site, script, installed_at, options.dry_run)));
        }
        if (options.dry_run) continue;
        if (const HookStatus left = site.status(hook); left.caller != Caller::nobody) {
            result.warnings.push_back(
                fmt::format("{} still calls luria-hook ({}); that is yours to edit", hook, left.through));
        }
        if (const std::string kept = earlier_path(site.path_of(hook)); is_there(kept)) {
            result.warnings.push_back(concat("an earlier hook is still kept as ", site.shown(kept)));
        }
    }
    if (!options.dry_run && options.hooks.empty()) commits.setup().set(std::string(binary_setting), std::nullopt);
    if (result.done.empty()) result.done.emplace_back("no hook of luria-hook's is installed");
    return result;
}

}  // namespace luria
