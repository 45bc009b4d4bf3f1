#pragma once

#include <optional>
#include <string>

#include "remote/url.h"

namespace luria {

// The values of HTTP_PROXY, HTTPS_PROXY and NO_PROXY.
struct Proxies {
    std::string http;
    std::string https;
    std::string exceptions;

    // A variable in lower case wins over the one in upper case, as in curl.
    static Proxies from_environment();
    // Nothing if `url` is reached directly. Throws if the setting that applies is unusable.
    [[nodiscard]] std::optional<Url> for_url(const Url& url) const;
};

}  // namespace luria
