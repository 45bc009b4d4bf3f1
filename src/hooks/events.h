// What each hook judges, and against which commits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "git/repository.h"

namespace luria {

// SKIP, as the pre-commit framework reads it.
bool is_skipped();

// The parents that the commit being made will have, as far as a hook can tell.
Strings parents_of_next_commit(const Repository& repository);
// Git writes the index that it names before it calls a hook. To take a missing one for empty would pass any commit.
void check_index_exists(const Repository& repository);
// Whether what a pre-commit hook stages reaches both the commit and the real index.
bool staging_reaches_commit(const Repository& repository);

struct PushedBranch {
    std::string name;
    std::string tip;
    Strings bases;
};

// `input` is what git writes to the hook. Only branches that get a commit are listed.
std::vector<PushedBranch> branches_being_pushed(const Repository& repository, std::string remote, std::string input);
std::vector<PushedBranch> branches_being_received(const Repository& repository, std::string_view input);

}  // namespace luria
