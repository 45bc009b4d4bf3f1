// What a CI job's commit is judged against.
#pragma once

#include <string>

#include "base/text.h"
#include "git/repository.h"

namespace luria {

struct CiBases {
    Strings commits;
    // Why one is missing, or there is none; empty if all is well.
    std::string problem;
    bool fetch_failed = false;
};

// Reads the job's variables and event file, and fetches the commits that are not here. Throws if `head` is not the
// change that the event is about. With `wanted` false it does no more than that check, and to let a partial clone
// fetch.
CiBases find_ci_bases(const Repository& repository, const std::string& head, bool wanted);

}  // namespace luria
