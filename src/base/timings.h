#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace luria {

// Splits a run into phases, for --timings. Only the main thread may use it.
class Timings {
public:
    // Books the time since the previous lap under `phase`, which must be a literal.
    void lap(std::string_view phase);
    [[nodiscard]] std::string table() const;

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
    std::vector<std::pair<std::string_view, double>> milliseconds_;
};

}  // namespace luria
