#include "remote/network.h"

#include <cstdlib>

#include "base/platform.h"
#include "base/text.h"
#include "remote/tls.h"

using Constructor = void (*)();
#ifdef LURIA_FULLY_STATIC
// The list that cmake/late_start.ld takes out of the program's start. Both are null where it was not applied.
extern "C" [[gnu::weak]] const Constructor luria_poco_constructors[];
extern "C" [[gnu::weak]] const Constructor luria_poco_constructors_end[];
#else
constexpr const Constructor* luria_poco_constructors = nullptr;
constexpr const Constructor* luria_poco_constructors_end = nullptr;
#endif

namespace luria {
namespace {

bool start_poco() {
    for (const Constructor* next = luria_poco_constructors; next != luria_poco_constructors_end; ++next) (*next)();
    return true;
}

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
    [[maybe_unused]] static const bool started = start_poco();
    prepare_name_lookup();
    bound_name_lookups(timeout);
}

}  // namespace luria
