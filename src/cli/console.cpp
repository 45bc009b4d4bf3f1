#include "cli/console.h"

#include <unistd.h>

#include <cstdio>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"

namespace luria {
namespace {

bool terminal_takes_colour() {
    return isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

}  // namespace

Console::Console(std::string_view colour, bool quiet)
    : colour_(colour == "always" || (colour == "auto" && terminal_takes_colour())), quiet_(quiet) {}

void Console::print(std::string_view text) {
    write_all(STDOUT_FILENO, text, "standard output");
}

void Console::say(std::string_view line) const {
    if (!quiet_) print(printable(line) + "\n");
}

void Console::remark(std::string_view line) const {
    if (!quiet_) write_all(STDERR_FILENO, printable(line) + "\n", "standard error");
}

void Console::complain(std::string_view message) {
    std::string text;
    while (!message.empty()) append(text, "luria-hook: ", printable(take_line(message)), "\n");
    static_cast<void>(std::fputs(text.c_str(), stderr));  // there is nowhere left to report a failure
}

}  // namespace luria
