#include <fmt/core.h>

#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "cli/session.h"

namespace luria {
namespace {

// What can stand as a parameter's value.
struct Candidates {
    std::string words;
    bool folders = false;
    bool files = false;
};

Candidates candidates_for(const Parameter& parameter) {
    const std::string_view kind = parameter.is_option() ? parameter.value : parameter.name;
    return {join(kind == "RULE" ? rule_names() : parameter.choices, " "), kind == "DIR",
            contains(kind, "PATH") || kind == "FILE"};
}

std::vector<Parameter> parameters_of(const Command& command) {
    std::vector<Parameter> parameters = all_parameters(command);
    parameters.push_back({"--help", "Show the options and an example"});
    return parameters;
}

std::string bash_offer(const Candidates& candidates) {
    if (candidates.folders || candidates.files) return candidates.folders ? "paths=dirnames" : "paths=default";
    return concat("words=", shell_quoted(candidates.words));
}

std::string bash_cases(const Command& command) {
    std::string cases;
    std::string positional;
    Views options;
    for (const Parameter& parameter : parameters_of(command)) {
        const std::string offer = bash_offer(candidates_for(parameter));
        if (parameter.is_option()) options.push_back(parameter.name);
        if (!parameter.is_option() && positional.empty()) positional = offer;
        if (!parameter.value.empty() && parameter.is_option()) {
            cases += fmt::format("    {}:{}:*) {} ;;\n", command.name, parameter.name, offer);
        }
    }
    cases += fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, join(options, " "));
    return positional.empty() ? cases : cases + fmt::format("    {}:*) {} ;;\n", command.name, positional);
}

std::string for_bash(const std::vector<Command>& commands) {
    Views names;
    std::string cases;
    for (const Command& command : commands) {
        names.push_back(command.name);
        cases += bash_cases(command);
    }
    return fmt::format(R"(_luria_hook() {{
    local word command='' words='' paths=''
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        case $word in {}) command=$word && break ;; esac
    done
    case $command:$3:$2 in
    :-C:* | :--root:*) paths=dirnames ;;
    :*) words='{} --help --version' ;;
{}    esac
    COMPREPLY=()
    for word in $words; do [[ $word != "$2"* ]] || COMPREPLY+=("$word"); done
    [[ -z $paths ]] || compopt -o "$paths"
}}
complete -F _luria_hook luria-hook
)",
                       join(names, "|"), join(names, " "), cases);
}

std::string zsh_specification(const Parameter& parameter) {
    const Candidates candidates = candidates_for(parameter);
    std::string action = candidates.words.empty() ? " " : concat("(", candidates.words, ")");
    if (candidates.folders || candidates.files) action = candidates.folders ? "_files -/" : "_files";
    const std::string_view repeats = parameter.repeats ? "*" : "";
    if (!parameter.is_option()) return concat(repeats, ":", parameter.name, ":", action);
    const std::string help = replace_all(replace_all(parameter.help, "]", "\\]"), ":", "\\:");
    const std::string option = concat(repeats, parameter.name, "[", help, "]");
    return parameter.value.empty() ? option : concat(option, ":", parameter.value, ":", action);
}

std::string for_zsh(const std::vector<Command>& commands) {
    std::string names;
    std::string cases;
    for (const Command& command : commands) {
        append(names, "        ", shell_quoted(concat(command.name, ":", command.summary)), "\n");
        append(cases, "    ", command.name, ") _arguments");
        for (const Parameter& parameter : parameters_of(command)) {
            append(cases, " \\\n        ", shell_quoted(zsh_specification(parameter)));
        }
        cases += " ;;\n";
    }
    return fmt::format(R"(#compdef luria-hook
_luria-hook() {{
    local -a commands=(
{}    )
    local state line context curcontext=$curcontext
    _arguments -C '-C[Start in this folder]:DIR:_files -/' ':command:->command' '*::argument:->argument'
    [[ $state == argument ]] || {{ _describe command commands; return }}
    case $words[1] in
{}    esac
}}
if [[ $funcstack[1] == _luria-hook ]]; then _luria-hook "$@"; else compdef _luria-hook luria-hook; fi
)",
                       names, cases);
}

std::string fish_line(const Command& command, const Parameter& parameter) {
    const Candidates candidates = candidates_for(parameter);
    std::string line = fmt::format("complete -c luria-hook -n '__fish_seen_subcommand_from {}'", command.name);
    if (parameter.is_option()) {
        const bool is_long = parameter.name.starts_with("--");
        append(line, is_long ? " -l " : " -s ", parameter.name.substr(is_long ? 2 : 1), " -d ",
               shell_quoted(parameter.help));
        if (!parameter.value.empty()) line += candidates.files ? " -r" : " -x";
    }
    if (candidates.files) line += " -F";
    if (candidates.folders) line += " -a '(__fish_complete_directories)'";
    if (!candidates.words.empty()) append(line, " -a ", shell_quoted(candidates.words));
    return line + "\n";
}

std::string for_fish(const std::vector<Command>& commands) {
    std::string script = "complete -c luria-hook -f\n";
    for (const Command& command : commands) {
        append(script, "complete -c luria-hook -n __fish_use_subcommand -a ", command.name, " -d ",
               shell_quoted(command.summary), "\n");
        for (const Parameter& parameter : parameters_of(command)) script += fish_line(command, parameter);
    }
    return script;
}

int completions(Session& /*session*/, const Arguments& arguments) {
    const std::string shell = arguments.get("SHELL");
    const auto write = shell == "bash" ? for_bash : for_zsh;
    Console::print((shell == "fish" ? for_fish : write)(all_commands()));
    return exit_clean;
}

}  // namespace

Command completions_command() {
    return {"completions",
            Topic::asking,
            "Print a shell's completion script",
            "luria-hook completions fish > ~/.config/fish/completions/luria-hook.fish",
            {{.name = "SHELL", .help = "The shell", .choices = {"bash", "zsh", "fish"}, .required = true}},
            completions};
}

}  // namespace luria
