// Folders of ADRs as adr-tools, MADR and log4brains keep them. They are found by their files' names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "config/config.h"
#include "git/snapshot.h"

namespace luria {

// Optional, and at the record's root.
inline constexpr std::string_view tuning_name = ".luria-hook.yaml";

// `[prefix]digits[-slug].md`, taken apart. The parts point into the name.
struct PlainName {
    std::string_view prefix;  // `adr-`
    std::string_view digits;  // a whole date, if it is one
    std::string_view slug;
    std::string_view stem;  // all but the extension
    int number = -1;        // -1 for a date

    // Equal for prefixes that differ only in letter case and punctuation.
    [[nodiscard]] std::string series() const;
};

// Nothing if a record cannot have that name.
std::optional<PlainName> parse_plain_name(std::string_view name);

// Whether the folder, or one above it, is named for decisions.
bool is_decisions_folder(std::string_view folder);

// One scheme for each folder and series below `root`, sorted; nothing if there is none.
std::optional<Config> load_plain(const Snapshot& snapshot, const std::string& root, Strings inputs);

}  // namespace luria
