#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace luria {

// A date and time as somebody wrote it: there are no zones.
struct Moment {
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;

    auto operator<=>(const Moment&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm of clang 14

    // 2026-02-11
    [[nodiscard]] std::string date() const;
    // 10:15:00
    [[nodiscard]] std::string time() const;
    [[nodiscard]] std::string_view month_name() const;
    [[nodiscard]] int days_since_epoch() const;
};

// Reads a year-first date (`2026-2-3`, `2026/02/03`, `20260203`) or one with an English month (`3 Feb 2026`,
// `February 3, 2026`), then perhaps a time, whose zone is ignored. `03/02/2026` could mean two days, and gives nothing.
std::optional<Moment> parse_moment(std::string_view text);

// The local time.
Moment now();

}  // namespace luria
