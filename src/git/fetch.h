// Fetching from `origin` in a CI job, where nobody can answer a prompt.
#pragma once

#include <optional>
#include <string>

#include "git/repository.h"

namespace luria {

class Fetcher {
public:
    // `token` goes to `server` alone, and only if the checkout keeps no credentials for it. It also serves the
    // fetches that a partial clone makes later. It is never written down, nor put on a command line.
    Fetcher(const Repository& repository, const std::string& server, const std::string& token);

    [[nodiscard]] bool is_shallow() const;

    // The commit with that full id, or at the tip of that `refs/heads/…`. Throws git's complaint.
    [[nodiscard]] std::string fetch(const std::string& wanted) const;

private:
    const Repository& repository_;
};

}  // namespace luria
