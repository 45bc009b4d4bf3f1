#include "remote/network.h"

#include <cstdlib>

#include "base/platform.h"
#include "base/text.h"
#include "remote/tls.h"

namespace luria {
namespace {

std::string api_url() {
    std::string url(trim(environment("GITHUB_API_URL")));
    while (url.ends_with('/')) url.pop_back();
    return url.empty() ? "https://api.github.com" : url;
}

// getaddrinfo cannot be interrupted, but the resolver can be told how long to wait. It asks up to three servers twice.
void bound_name_lookups(Seconds timeout) {
    const int each = std::clamp(static_cast<int>(timeout.count() / 6), 1, 5);
    const std::string options = fmt::format("timeout:{} attempts:{}", each, timeout.count() < 6 ? 1 : 2);
    setenv("RES_OPTIONS", options.c_str(), 0);
}

}  // namespace

Network::Network(Seconds probe_timeout)
    : timeout(probe_timeout),
      proxies(Proxies::from_environment()),
      api(api_url()),
      token(trim(environment("GITHUB_TOKEN"))),
      tls(std::make_shared<Tls>()) {
    if (std::ranges::any_of(token, is_space)) fail("GITHUB_TOKEN holds white space");
    prepare_name_lookup();
    bound_name_lookups(timeout);
}

}  // namespace luria
