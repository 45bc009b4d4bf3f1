// What the parts of this layer pass to each other.
#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>

#include "base/error.h"
#include "remote/url.h"

namespace luria {

using Seconds = std::chrono::duration<double>;
using Headers = std::map<std::string, std::string, std::less<>>;

// `peek` is a GET whose body nobody wants.
enum class Method : uint8_t { head, peek, get };

struct Response {
    int status = 0;
    Headers headers;  // by name in lower case
    std::string body;

    [[nodiscard]] bool ok() const { return status >= 200 && status < 300; }
    [[nodiscard]] std::string_view header(std::string_view name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? std::string_view() : found->second;
    }
};

// A server was reached, and hung up or made no sense. Unlike after any other Error, asking again may help.
class BadAnswer : public Error {
public:
    using Error::Error;
};

class Deadline {
public:
    explicit Deadline(Seconds limit) : limit_(limit), allowed_(limit) {}

    void extend(Seconds more) { allowed_ += more; }
    [[nodiscard]] bool passed() const { return spent() >= allowed_; }
    // Throws if no time is left.
    [[nodiscard]] Seconds left() const {
        const Seconds rest = allowed_ - spent();
        if (rest <= Seconds::zero()) expire();
        return rest;
    }
    [[noreturn]] void expire() const { fail("no answer within {} s", limit_.count()); }

private:
    using Clock = std::chrono::steady_clock;
    [[nodiscard]] Seconds spent() const { return Clock::now() - start_; }

    Clock::time_point start_ = Clock::now();
    Seconds limit_;
    Seconds allowed_;
};

}  // namespace luria
