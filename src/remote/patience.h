// When a server that says "not now" is asked again.
#pragma once

#include <ctime>
#include <optional>

#include "remote/http.h"

namespace luria {

// Whether the answer is a 429, or the 403 with which GitHub's API means the same.
bool is_rate_limit(const Response& response, bool from_api);

// The waits of one probe: two at most, and 30 seconds in all.
class Patience {
public:
    // How long to wait after `response`, which came at `now`; nothing if that is more than is left.
    std::optional<Seconds> wait_after(const Response& response, std::time_t now);

private:
    int waits_ = 0;
    Seconds left_{30};
};

}  // namespace luria
