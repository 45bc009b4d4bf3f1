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

std::vector<Parameter> all_parameters(const Command& command) {
    std::vector<Parameter> parameters = command.parameters;
    std::ranges::copy(common_parameters(), std::back_inserter(parameters));
    return parameters;
}

std::string_view title_of(Topic topic) {
    static constexpr auto titles = std::to_array<std::string_view>({"Checking", "Hooks", "Writing", "Asking"});
    return titles.at(static_cast<size_t>(topic));
}

Parameter fail_on_parameter() {
    return {.name = "--fail-on",
            .help = "Count this rule as an error; `warning` means every rule",
            .value = "RULE",
            .repeats = true};
}

Parameter dry_run_parameter() {
    return {"--dry-run", "Show what would change, and change nothing"};
}

}  // namespace luria
