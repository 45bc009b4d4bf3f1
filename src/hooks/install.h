#pragma once

#include "base/text.h"
#include "git/repository.h"

namespace luria {

struct InstallOptions {
    Views hooks;  // none means the two commit hooks; for `uninstall`, all
    bool fix = false;
    bool force = false;
    bool dry_run = false;
};

struct Installation {
    Strings done;  // a line for each hook
    Strings warnings;
    // What to put in a hook runner's config, as text to paste.
    std::string advice;
    bool will_run = true;
};

// Both throw a Refusal, before any change, where they may not write or the hook would not run.
Installation install_hooks(const Repository& repository, const InstallOptions& options);
Installation uninstall_hooks(const Repository& repository, const InstallOptions& options);

}  // namespace luria
