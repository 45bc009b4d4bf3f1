#include "base/date.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <ctime>

#include "base/text.h"

namespace luria {
namespace {

constexpr auto month_names =
    std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July", "August",
                                     "September", "October", "November", "December"});

std::chrono::year_month_day calendar_day(const Moment& moment) {
    return std::chrono::year(moment.year) / moment.month / moment.day;
}

// Takes the next run of digits or of letters, and the separators before it.
std::string_view take_part(std::string_view& text) {
    const size_t begin = skip(text, 0, [](char c) { return is_one_of(c, "-/., "); });
    const size_t end = skip(text, begin, is_digit(peek(text, begin)) ? is_digit : is_letter);
    const std::string_view part = slice(text, begin, end);
    text.remove_prefix(end);
    return part;
}

int small_number(std::string_view part) {
    return part.size() <= 2 ? parse_number(part).value_or(-1) : -1;
}

int month_named(std::string_view part) {
    for (size_t month = 0; month < month_names.size() && part.size() >= 3; ++month) {
        if (starts_ignoring_case(month_names.at(month), part)) return static_cast<int>(month) + 1;
    }
    return -1;
}

bool take_date(std::string_view& text, Moment& moment) {
    std::string_view year = take_part(text);
    if (year.size() == 8 && is_digit(year[0])) {
        moment.month = small_number(year.substr(4, 2));
        moment.day = small_number(year.substr(6));
        year = year.substr(0, 4);
    } else if (year.size() == 4 && is_digit(year[0])) {
        const std::string_view month = take_part(text);
        moment.month = std::max(small_number(month), month_named(month));
        moment.day = small_number(take_part(text));
    } else {
        const std::string_view first = year;
        const std::string_view second = take_part(text);
        moment.month = std::max(month_named(first), month_named(second));
        moment.day = std::max(small_number(first), small_number(second));
        year = take_part(text);
    }
    moment.year = year.size() == 4 ? parse_number(year).value_or(0) : 0;
    return moment.year > 0 && moment.month > 0 && moment.day > 0 && calendar_day(moment).ok();
}

bool take_time(std::string_view text, Moment& moment) {
    if (text.empty()) return true;
    if (!is_one_of(text[0], "Tt \t")) return is_one_of(text[0], "Z+");
    text = trim_left(text.substr(1));
    for (int* part : {&moment.hour, &moment.minute, &moment.second}) {
        const size_t digits = std::min<size_t>(skip(text, 0, is_digit), 2);
        if (digits == 0) break;
        *part = small_number(text.substr(0, digits));
        text.remove_prefix(digits + (peek(text, digits) == ':' ? 1 : 0));
    }
    text = trim_left(text);
    if (starts_ignoring_case(text, "am") && moment.hour == 12) moment.hour = 0;
    if (starts_ignoring_case(text, "pm") && moment.hour < 12) moment.hour += 12;
    return moment.hour < 24 && moment.minute < 60 && moment.second < 61;
}

}  // namespace

std::string Moment::date() const {
    return fmt::format("{:04}-{:02}-{:02}", year, month, day);
}

std::string Moment::time() const {
    return fmt::format("{:02}:{:02}:{:02}", hour, minute, second);
}

std::string_view Moment::month_name() const {
    return month_names.at(month - 1);
}

int Moment::days_since_epoch() const {
    return static_cast<int>(std::chrono::sys_days(calendar_day(*this)).time_since_epoch().count());
}

std::optional<Moment> parse_moment(std::string_view text) {
    Moment moment;
    text = trim(text);
    if (take_date(text, moment) && take_time(text, moment)) return moment;
    return std::nullopt;
}

Moment now() {
    const std::time_t seconds = std::time(nullptr);
    std::tm local{};
    localtime_r(&seconds, &local);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec};
}

}  // namespace luria
