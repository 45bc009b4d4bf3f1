#pragma once

#include <optional>
#include <string>

#include "cli/command.h"

namespace luria {

struct Invocation {
    // Null if the answer is `reply`, as for --help and --version.
    int (*run)(Session&, const Arguments&) = nullptr;
    Arguments arguments;
    std::string reply;
};

// `words` is the command line without the program's name. Wrong usage throws.
Invocation parse_command_line(Strings words);

}  // namespace luria
