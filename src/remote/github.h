// The addresses of GitHub's REST API, and its answers in words.
#pragma once

#include <string>
#include <string_view>

#include "config/remote.h"
#include "remote/network.h"

namespace luria {

// `owner/name`, and nothing that could lead the token to another endpoint.
bool is_repository_name(std::string_view repo);

std::string repository_url(const Network& network, const Remote& remote);
// A file at the remote's `ref`.
std::string contents_url(const Network& network, const Remote& remote, std::string_view path);
// One tree, without those below it. `tree` is its id or a ref.
std::string tree_url(const Network& network, const Remote& remote, std::string_view tree);

// As in "HTTP 429, rate limited".
std::string describe(const Response& response, bool from_api);
// A server could echo the token into something that a message quotes.
std::string without_token(std::string_view message, const Network& network);

}  // namespace luria
