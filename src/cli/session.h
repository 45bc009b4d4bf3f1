#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/timings.h"
#include "cli/command.h"
#include "cli/console.h"
#include "git/repository.h"
#include "judge/judge.h"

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

    // For a run that must write nothing at all. Call it before `judge`.
    void leave_cache_alone() { saves_cache_ = false; }
    Judge& judge();
    [[noreturn]] void fail_to_find_record();
    // Throws if the snapshot has none.
    Records records(const SnapshotPtr& snapshot);
    // What git would commit. Throws, naming them, if paths are still in conflict.
    SnapshotPtr staged();
    // What the next hook would judge: the index, conflicts and all, or in a bare repository HEAD.
    SnapshotPtr for_hooks();
    // Each is read only if it is needed, and only where it differs from `judged`.
    std::vector<Base> bases(const Strings& commits, const SnapshotPtr& judged);
    // Saves the cache.
    void finish();

private:
    const Arguments& arguments_;
    Timings& timings_;
    Console console_;
    std::unique_ptr<Repository> repository_;
    std::unique_ptr<Judge> judge_;
    bool saves_cache_ = true;
};

}  // namespace luria
