#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace luria {

enum class Severity : uint8_t { warning, error };

constexpr std::string_view name_of(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

// Lines and columns count from 1, and 0 means that there is none. Columns and lengths are in bytes, after any BOM.
struct Place {
    uint32_t line = 0;
    uint32_t column = 0;
    uint32_t length = 0;

    auto operator<=>(const Place&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm of clang 14
};

// A fault in the record.
struct Finding {
    std::string rule;
    Severity severity = Severity::warning;
    std::string path;
    Place place;
    std::string subject;  // what is wrong, for machines: a code, a field, a target. May be empty
    std::string message;
    std::string remedy;
    bool fixable = false;  // `luria-hook repair` mends it
    // What tells it from another finding of the same rule, path and subject. Never a line number.
    std::string identity;
    // The source line, or the part of a long one; empty where there is none. The place starts at that offset in it.
    std::string excerpt;
    size_t excerpt_offset = 0;
    std::vector<std::string> idle_arguments;  // of a stale directive: those that can go without changing any finding
    int age_days = -1;                        // of an undecided document, if it has a date
    bool overdue = false;

    // The same for the same fault, wherever its line has moved to. Equal findings in one file share it.
    [[nodiscard]] std::string fingerprint() const;
};

// What judging one snapshot gives.
struct Verdict {
    std::vector<Finding> findings;       // sorted by path, line, column and rule
    std::vector<std::string> unchecked;  // features of the config that were not evaluated
    std::vector<std::string> notes;      // one-line remarks for the reader
    size_t old_errors = 0;               // findings that a baseline took out
    size_t old_warnings = 0;
    bool only_reports_stale = false;  // every error is a stale page in the reports folder

    [[nodiscard]] size_t count(Severity severity) const;
};

}  // namespace luria
