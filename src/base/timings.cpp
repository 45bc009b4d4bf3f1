#include "base/timings.h"

#include <fmt/core.h>

#include <algorithm>

namespace luria {

void Timings::lap(std::string_view phase) {
    auto booked = std::ranges::find_if(milliseconds_, [&](const auto& row) { return row.first == phase; });
    if (booked == milliseconds_.end()) booked = milliseconds_.emplace(booked, phase, 0);
    const Clock::time_point start = std::exchange(last_, Clock::now());
    booked->second += std::chrono::duration<double, std::milli>(last_ - start).count();
}

std::string Timings::table() const {
    std::string table;
    double total = 0;
    for (const auto& [phase, time] : milliseconds_) {
        table += fmt::format("{:>10} {:9.2f} ms\n", phase, time);
        total += time;
    }
    return table + fmt::format("{:>10} {:9.2f} ms\n", "total", total);
}

}  // namespace luria
