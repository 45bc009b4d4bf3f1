// Generated pages are not scanned for citations. All that matters is who wrote one, and what it says.
#pragma once

#include <string>
#include <string_view>

#include "scan/facts.h"
#include "scan/scan.h"

namespace luria {

inline constexpr std::string_view index_table_head = "| # | Title | Summary | Status |\n|---|---|---|---|\n";
inline constexpr std::string_view legend_table_head = "| Status | | Means |\n|---|---|---|\n";

// A stamp is a line with the word "generated" and the command that does so.
Stamp stamp_of(std::string_view text);

// Whether the text bears the marks of a generated page, or is empty. `text` has LF line ends, here and below.
bool looks_generated(std::string_view text);

// A digest of what the page says, without the wording in which we and Python Luria differ.
std::string facts_digest(std::string_view text, Syntax syntax);

}  // namespace luria
