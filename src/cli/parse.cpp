#include "cli/parse.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/error.h"
#include "base/version.h"

namespace luria {
namespace {

std::string overview(const std::vector<Command>& commands) {
    std::string text =
        "Checks a record of numbered decisions, straight from git objects.\n\n"
        "Usage: luria-hook COMMAND [OPTIONS]\n";
    std::optional<Topic> topic;
    for (const Command& command : commands) {
        if (topic != command.topic) text += fmt::format("\n{}:\n", title_of(command.topic));
        topic = command.topic;
        text += fmt::format("  {:<13}{}\n", command.name, command.summary);
    }
    return text + "\n`luria-hook COMMAND --help` gives a command's options and an example.\n";
}

// The command is the first word that is neither an option nor the value of a common one.
Strings::iterator find_command_word(Strings& words) {
    const auto common = common_parameters();
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!word->starts_with('-')) return word;
        const auto option = std::ranges::find(common, *word, &Parameter::name);
        if (option != common.end() && !option->value.empty() && word + 1 != words.end()) ++word;
    }
    return words.end();
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
    const std::string name(parameter.name);
    const std::string help(parameter.help);
    const bool positional = !parameter.is_option();
    CLI::Option* option =
        !positional && parameter.value.empty() ? app.add_flag(name, help) : app.add_option(name, help);
    option->type_name(parameter.choices.empty() ? std::string(parameter.value) : join(parameter.choices, "|"));
    option->required(parameter.required);
    if (parameter.repeats) option->take_all();
    if (parameter.repeats && positional) option->expected(1, -1)->allow_extra_args();
    if (!parameter.excludes.empty()) option->excludes(std::string(parameter.excludes));
    return option;
}

void check_choices(const Parameter& parameter, const Strings& values) {
    for (const std::string& value : values) {
        if (parameter.choices.empty() || has(parameter.choices, value)) continue;
        fail("{} takes {}, not `{}`{}", parameter.name, join(parameter.choices, ", "), value,
             suggestion(value, parameter.choices));
    }
}

// Only the command that was named gets a parser, since building them all would cost a tenth of a hook's time.
Invocation parse_arguments(const Command& command, Strings words) {
    CLI::App app(std::string(command.summary), concat("luria-hook ", command.name));
    app.footer(concat("Example:\n  ", command.example));
    app.set_version_flag("--version", concat("luria-hook ", version()));
    const std::vector<Parameter> parameters = all_parameters(command);
    std::vector<const CLI::Option*> options;
    Views names;
    for (const Parameter& parameter : parameters) {
        options.push_back(declare(app, parameter));
        names.push_back(parameter.name);
    }
    try {
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return {.reply = app.help()};
    } catch (const CLI::CallForVersion& answer) {
        return {.reply = concat(answer.what(), "\n")};
    } catch (const CLI::ExtrasError&) {
        const std::string extra = app.remaining().at(0);
        fail("{} does not take `{}`{}", command.name, extra, suggestion(extra, names));
    } catch (const CLI::ParseError& problem) {
        fail("{}; see `luria-hook {} --help`", problem.what(), command.name);
    }
    Invocation invocation{command.run};
    for (size_t at = 0; at < parameters.size(); ++at) {
        check_choices(parameters[at], options[at]->results());
        if (options[at]->count() > 0) invocation.arguments.set(parameters[at].name, options[at]->results());
    }
    return invocation;
}

}  // namespace

Invocation parse_command_line(Strings words) {
    const std::vector<Command> commands = all_commands();
    // A bare --color takes no value, so that it cannot swallow the word after it.
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        const std::string next = word + 1 == words.end() ? "" : word[1];
        if (*word == "--color" && next != "auto" && next != "always" && next != "never") *word = "--color=always";
    }
    auto word = find_command_word(words);
    if (word != words.end() && *word == "help") {
        *word = "--help";
        word = find_command_word(words);
    }
    if (word == words.end()) {
        if (has(words, "--version")) return {.reply = concat("luria-hook ", version(), "\n")};
        if (has(words, "--help") || has(words, "-h")) return {.reply = overview(commands)};
        fail("no command was given; `luria-hook --help` lists them");
    }
    const auto command = std::ranges::find(commands, *word, &Command::name);
    if (command == commands.end()) {
        Views names;
        std::ranges::transform(commands, std::back_inserter(names), &Command::name);
        fail("there is no command `{}`{}", *word, suggestion(*word, names));
    }
    words.erase(word);
    return parse_arguments(*command, std::move(words));
}

}  // namespace luria
