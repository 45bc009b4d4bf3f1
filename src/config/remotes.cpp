// `remotes`, and the URL of a remote code.
#include "base/paths.h"
#include "base/placeholders.h"
#include "catalogue/catalogue.h"
#include "config/lowering.h"

namespace luria {
namespace {

using Variables = std::vector<std::pair<std::string, std::string>>;

// Empty if the template names a variable that has no value.
std::string filled(std::string_view pattern, const Variables& variables) {
    const auto value_of = [&](const Placeholder& placeholder) -> std::optional<std::string> {
        for (const auto& [name, value] : variables) {
            if (name == placeholder.name && !value.empty()) return value;
        }
        return std::nullopt;
    };
    return fill(pattern, value_of).value_or("");
}

std::string url_of_uid(const Remote& remote, const Regex& uid, std::string_view tail) {
    Variables variables = {{"uid", std::string(tail)}, {"0", std::string(tail)}, {"prefix", remote.prefix}};
    const Regex::Groups groups = uid.match_whole(tail).value_or(Regex::Groups());
    // A group that took no part fills in as nothing.
    const auto value_of = [&](const Placeholder& placeholder) -> std::optional<std::string> {
        if (const auto group = parse_number(placeholder.name); group && std::cmp_less(*group, groups.size())) {
            return std::string(groups[*group]);
        }
        const auto found = std::ranges::find(variables, placeholder.name, &Variables::value_type::first);
        return found == variables.end() ? std::nullopt : std::optional(found->second);
    };
    return fill(remote.url, value_of).value_or("");
}

std::string file_of(const Remote& remote, std::string_view code) {
    if (!remote.locked_files || !remote.url.empty()) return concat(code, ".md");
    const auto found = remote.locked_files->find(code);
    return found == remote.locked_files->end() ? "" : found->second;
}

std::string on_github(const Remote& remote, std::string_view folder, std::string_view file) {
    if (remote.repo.empty() || file.empty()) return {};
    return concat("https://github.com/", remote.repo, "/blob/", remote.ref, "/", link_target(join_path(folder, file)));
}

// `url`, which luria.yaml also spells `uris.read`.
std::string lower_url(const Lowering& lowering, const Setting& setting) {
    std::string url = setting["url"].pattern();
    if (lowering.kind != in_yaml) return url;
    setting.accept({"pin_url"});
    if (setting["pin"].flag()) lowering.leave_unchecked(setting["pin"].key());
    return setting["uris"].member("read").pattern(url);
}

void lower_yaml_keys(const Setting& setting, Remote& remote) {
    const std::string tracker = remote.repo.empty() ? "" : concat("https://github.com/", remote.repo, "/issues/{n}");
    remote.issue_url = setting["issue_url"].pattern(tracker);
    const bool finds_title = !setting["title_re"].text().empty();
    remote.is_source = finds_title && !setting["uris"].member("title").text().empty();
}

Remote lower_remote(const Lowering& lowering, const Setting& setting) {
    Remote remote{.prefix = lower_prefix(setting)};
    setting.accept({"name"});
    remote.repo = setting["repo"].text();
    remote.ref = setting["ref"].text(remote.ref);
    remote.dir = setting["dir"].text(remote.dir);
    remote.url = lower_url(lowering, setting);
    remote.delim = setting["delim"].text(remote.delim);
    if (const std::string uid = setting["uid"].text(); !uid.empty()) {
        remote.uid = setting["uid"].blaming([&] { return Regex(uid); });
    }
    for (const Setting& each : setting["schemes"].members()) {
        RemoteScheme& scheme = remote.schemes[upper(each.name())];
        scheme.url = lower_url(lowering, each);
        scheme.document = each["document"].text();
        scheme.anchor = each["anchor"].pattern();
        scheme.dir = each["dir"].text();
    }
    if (lowering.kind == in_yaml) lower_yaml_keys(setting, remote);
    return remote;
}

}  // namespace

std::string Remote::url_of(std::string_view tail) const {
    if (uid) return url_of_uid(*this, *uid, tail);
    const std::string_view family = tail.substr(0, tail.rfind('-'));
    const auto number = parse_number(tail.substr(std::min(family.size() + 1, tail.size())));
    if (!number) return {};
    const auto declared = schemes.find(family);
    const RemoteScheme scheme = declared == schemes.end() ? RemoteScheme() : declared->second;
    const std::string& folder = scheme.dir.empty() ? dir : scheme.dir;
    const std::string file = file_of(*this, tail);
    if (scheme.url.empty() && scheme.document.empty() && (!scheme.dir.empty() || url.empty())) {
        return on_github(*this, folder, file);
    }

    Variables variables = {{"code", std::string(tail)},
                           {"number", std::to_string(*number)},
                           {"prefix", std::string(family)},
                           {"repo", repo},
                           {"ref", ref},
                           {"dir", folder},
                           {"document", scheme.document},
                           {"filename", file}};
    const std::string anchor = filled(scheme.anchor.empty() ? lower(family) + "-{number}" : scheme.anchor, variables);
    variables.emplace_back("anchor", anchor);
    if (!scheme.url.empty()) return filled(scheme.url, variables);
    if (scheme.document.empty()) return filled(url, variables);
    const std::string page = on_github(*this, {}, scheme.document);
    return page.empty() || anchor.empty() ? "" : concat(page, "#", anchor);
}

void lower_remotes(const Lowering& lowering) {
    Config& config = lowering.config;
    for (const Setting& setting : lowering.top["remotes"].members()) {
        config.remotes.push_back(lower_remote(lowering, setting));
    }
    if (!config.remotes.empty()) lower_lock_file(lowering);
}

}  // namespace luria
