#include "remote/github.h"

#include "base/paths.h"
#include "base/text.h"
#include "remote/patience.h"

namespace luria {

bool is_repository_name(std::string_view repo) {
    const auto is_name = [](std::string_view name) {
        return !name.empty() && name != "." && name != ".." &&
               std::ranges::all_of(name, [](char c) { return is_word(c) || c == '-' || c == '.'; });
    };
    return is_name(folder_of(repo)) && is_name(file_name(repo));
}

std::string repository_url(const Network& network, const Remote& remote) {
    return concat(network.api, "/repos/", remote.repo);
}

std::string contents_url(const Network& network, const Remote& remote, std::string_view path) {
    // A path that climbs out of the repository becomes one name, which is not there.
    const std::string clean = join_path("", path);
    const bool climbs = clean == ".." || clean.starts_with("../");
    return concat(repository_url(network, remote), "/contents/",
                  climbs ? percent_encoded(clean + "/", "") : percent_encoded(clean),
                  "?ref=", percent_encoded(remote.ref, ""));
}

std::string tree_url(const Network& network, const Remote& remote, std::string_view tree) {
    if (contains(tree, "..")) fail("`{}` is no git ref", tree);
    return concat(repository_url(network, remote), "/git/trees/", percent_encoded(tree, ""));
}

std::string describe(const Response& response, bool from_api) {
    return fmt::format("HTTP {}{}", response.status, is_rate_limit(response, from_api) ? ", rate limited" : "");
}

std::string without_token(std::string_view message, const Network& network) {
    if (network.token.empty()) return std::string(message);
    return replace_all(replace_all(message, network.token, "***"), lower(network.token), "***");
}

}  // namespace luria
