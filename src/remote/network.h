#pragma once

#include <memory>
#include <string>

#include "remote/http.h"
#include "remote/proxies.h"

namespace luria {

class Tls;

// What every worker of one run knows about the outside.
struct Network {
    // Reads the environment and starts Poco, so it comes before all else in this layer, and before any worker.
    explicit Network(Seconds probe_timeout);

    Seconds timeout;
    Proxies proxies;
    std::string api;  // GitHub's, without a final slash
    std::string token;
    std::shared_ptr<Tls> tls;
};

}  // namespace luria
