#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/timings.h"
#include "cli/command.h"
#include "cli/console.h"
#include "config/load.h"
#include "git/repository.h"

namespace luria {

// What the commands of one run share. Each part is made when it is first asked for.
class Session {
public:
    Session(const Arguments& arguments, Timings& timings);

    [[nodiscard]] const Console& console() const { return console_; }
    Timings& timings() { return timings_; }
    const Repository& repository();

    // A path that the user typed, as a path in the repository. Throws if it lies outside.
    std::string repository_path(std::string_view typed);
    RecordSearch record_search();

private:
    const Arguments& arguments_;
    Timings& timings_;
    Console console_;
    std::unique_ptr<Repository> repository_;
};

}  // namespace luria
