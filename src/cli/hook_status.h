// What the commands for hooks and CI share.
#pragma once

#include <string>
#include <string_view>

#include "cli/command.h"
#include "cli/console.h"
#include "hooks/install.h"
#include "judge/judge.h"

namespace luria {

Parameter hook_parameter(std::string_view help);
InstallOptions install_options(const Arguments& arguments);
void print_installation(const Console& console, const Installation& result);

// What the next hook would judge: the index, or in a bare repository HEAD.
SnapshotPtr snapshot_for_hooks(const Repository& repository);
// Each is read only if it is needed, and only where it differs from `judged`.
std::vector<Base> commits_as_bases(const Repository& repository, const Strings& commits, const SnapshotPtr& judged);

}  // namespace luria
