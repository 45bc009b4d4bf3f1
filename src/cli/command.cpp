#include "cli/command.h"

#include <array>

namespace luria {

std::vector<Parameter> common_parameters() {
    return {
        {"-C", "Start in this folder", "DIR"},
        {"--root", "The record's folder, if it is not found by itself (or LURIA_ROOT)", "DIR"},
        {"--color", "When to use colour", "WHEN", {"auto", "always", "never"}},
        {"--quiet", "Print errors only"},
        {"--no-cache", "Neither read nor write the cache"},
        {"--timings", "Print the time of each phase on standard error"},
    };
}

std::string_view title_of(Topic topic) {
    static constexpr auto titles = std::to_array<std::string_view>({"Checking", "Hooks", "Writing", "Asking"});
    return titles.at(static_cast<size_t>(topic));
}

Parameter dry_run_parameter() {
    return {"--dry-run", "Show what would change, and change nothing"};
}

}  // namespace luria
