#include "remote/patience.h"

#include <charconv>

#include "base/text.h"

namespace luria {
namespace {

constexpr int max_waits = 2;

std::optional<double> number_in(std::string_view text) {
    if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
    // One that is too large to read is still a long time.
    auto number = std::numeric_limits<int64_t>::max();
    std::from_chars(text.data(), text.data() + text.size(), number);
    return static_cast<double>(number);
}

// Seconds since the epoch, from any of HTTP's three spellings of a date.
std::optional<double> date_in(std::string_view text) {
    for (const char* format : {"%a, %d %b %Y %H:%M:%S", "%a, %d-%b-%y %H:%M:%S", "%a %b %d %H:%M:%S %Y"}) {
        std::tm parts{};
        if (strptime(std::string(text).c_str(), format, &parts)) return static_cast<double>(timegm(&parts));
    }
    return std::nullopt;
}

bool has_no_requests_left(const Response& response) {
    return response.header("x-ratelimit-remaining") == "0";
}

std::optional<double> requested_wait(const Response& response, std::time_t now) {
    const std::string_view retry_after = response.header("retry-after");
    if (const auto seconds = number_in(retry_after)) return seconds;
    auto until = date_in(retry_after);
    if (!until && has_no_requests_left(response)) until = number_in(response.header("x-ratelimit-reset"));
    if (!until) return std::nullopt;
    // The server's own clock is the one that its dates refer to.
    return std::max(0.0, *until - date_in(response.header("date")).value_or(static_cast<double>(now)));
}

}  // namespace

bool is_rate_limit(const Response& response, bool from_api) {
    if (response.status == 429) return true;
    return from_api && response.status == 403 &&
           (!response.header("retry-after").empty() || has_no_requests_left(response));
}

std::optional<Seconds> Patience::wait_after(const Response& response, std::time_t now) {
    const Seconds wait(requested_wait(response, now).value_or(waits_ + 1));
    if (waits_ == max_waits || wait > left_) return std::nullopt;
    ++waits_;
    left_ -= wait;
    return wait;
}

}  // namespace luria
