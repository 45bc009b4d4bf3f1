#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/date.h"
#include "record/selection.h"

namespace luria {

using Values = List<std::string_view>;

// `# ADR-001: Title`, taken apart.
struct Heading {
    std::string_view code;  // as typed; empty if it has none
    std::string_view title;
};
Heading parse_heading(std::string_view line);

struct Document {
    Document() = default;
    Document(const File& source, const Conventions& conventions);

    // It has no number. In a plain folder that is a record named by its date, and its code is its file's name.
    [[nodiscard]] bool is_temporary() const { return number < 0; }
    [[nodiscard]] bool is_retired() const { return !in_force && !undecided; }
    [[nodiscard]] const Facts& facts() const { return file->facts; }
    // The field as checks and views see it: the bare word for `status`, the default, or what is derived.
    [[nodiscard]] Values values(std::string_view name) const;
    // False if there is no condition.
    [[nodiscard]] bool meets(const std::optional<Condition>& condition) const;
    // The status word, and its note after a dash.
    [[nodiscard]] std::string whole_status() const;

    const File* file = nullptr;
    const Scheme* scheme = nullptr;
    std::string code;
    int number = -1;
    std::string alias;

    std::string_view title;   // or else the heading's
    std::string_view status;  // in the scheme's spelling, if it is one of its words
    std::string_view note;
    std::string_view summary;
    std::string_view date;  // as typed
    Values formerly;
    int version = 1;
    bool in_force = false;  // of documents that share a code, all are if one is
    bool undecided = false;
    Force force = Force::unknown;  // of a plain record, which counts as in force unless it is retired
    bool duplicate = false;

    // Packed values that differ from what is written, by field name.
    std::vector<std::pair<std::string_view, std::string>> computed;
};

// When a journal entry was written: by `created`, or else by its path.
std::optional<Moment> time_of_entry(const File& entry);
std::optional<Moment> time_in_path(const File& entry);
// Where an entry of that time belongs.
std::string entry_path(const Journal& journal, const Moment& time);

}  // namespace luria
