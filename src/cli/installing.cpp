#include "cli/installing.h"

#include "hooks/script.h"

namespace luria {

Parameter hook_parameter(std::string_view help) {
    return {.name = "--hook", .help = help, .value = "NAME", .choices = hook_names(), .repeats = true};
}

InstallOptions install_options(const Arguments& arguments) {
    Views hooks = hook_names();
    std::erase_if(hooks, [named = arguments.all("--hook")](std::string_view hook) { return !has(named, hook); });
    return {hooks, arguments.has("--fix"), arguments.has("--force"), arguments.has("--dry-run")};
}

void print_installation(const Console& console, const Installation& result) {
    for (const std::string& line : result.done) console.say(line);
    for (const std::string& warning : result.warnings) console.remark("warning: " + warning);
    Console::print(result.advice);
}

}  // namespace luria
