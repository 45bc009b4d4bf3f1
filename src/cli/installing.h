// What `install` and `uninstall` share.
#pragma once

#include <string_view>

#include "cli/command.h"
#include "cli/console.h"
#include "hooks/install.h"

namespace luria {

Parameter hook_parameter(std::string_view help);
InstallOptions install_options(const Arguments& arguments);
void print_installation(const Console& console, const Installation& result);

}  // namespace luria
