// A command is declared as data, which feeds the parser, --help, the completions and the manual.
// Each file in commands/ defines one, `Command NAME_command()`, and the build lists them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace luria {

class Session;

inline constexpr int exit_clean = 0;
inline constexpr int exit_faults = 1;
inline constexpr int exit_cannot_judge = 2;

// An option (`--rev`) or, if its name has no dash, a positional argument (`PATH`).
struct Parameter {
    std::string_view name;
    std::string_view help;
    std::string_view value;  // what an option's value is called; empty for a flag
    Views choices;
    bool repeats = false;
    bool required = false;
    std::string_view excludes;  // an earlier option that cannot be given with this one

    [[nodiscard]] bool is_option() const { return name.starts_with('-'); }
};

// What was typed, by parameter name. A flag that was given has one value.
class Arguments {
public:
    void set(std::string_view name, Strings values) { values_[std::string(name)] = std::move(values); }

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] Strings all(std::string_view name) const {
        return has(name) ? values_.find(name)->second : Strings();
    }
    [[nodiscard]] std::string get(std::string_view name, std::string_view otherwise = {}) const {
        return has(name) ? values_.find(name)->second.back() : std::string(otherwise);
    }

private:
    std::map<std::string, Strings, std::less<>> values_;
};

enum class Topic : uint8_t { checking, hooks, writing, asking };

struct Command {
    std::string_view name;
    Topic topic;
    std::string_view summary;
    std::string_view example;
    std::vector<Parameter> parameters;
    int (*run)(Session&, const Arguments&);
};

// By topic, then name.
std::vector<Command> all_commands();
// The options that every command takes.
std::vector<Parameter> common_parameters();
// The command's own, and then those.
std::vector<Parameter> all_parameters(const Command& command);
std::string_view title_of(Topic topic);
// For every command that writes.
Parameter dry_run_parameter();
// For every command that judges.
Parameter fail_on_parameter();

}  // namespace luria
