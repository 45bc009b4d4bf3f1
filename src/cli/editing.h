// What the commands that write share: a draft of the work tree, and one way to end.
#pragma once

#include <cstdint>

#include "cli/session.h"
#include "edit/draft.h"

namespace luria {

class Editing : public Draft {
public:
    Editing(Session& session, const Arguments& arguments);

    [[nodiscard]] const WorkFolder& disk() const { return disk_; }
    [[nodiscard]] bool is_dry() const { return dry_; }

    // Where to say what was done. A command whose output is for scripts uses standard error.
    enum class Voice : uint8_t { output, errors };
    // Writes the changes and names them, or prints their diff under --dry-run.
    int write_out(Voice voice = Voice::output);
    // The same, after bringing the views up to date.
    int finish(Voice voice = Voice::output);

private:
    Session& session_;
    WorkFolder disk_;
    bool dry_;
};

// A path that the user typed. Findings name paths from the repository's root, so that is tried second.
std::string existing_path(Session& session, const Snapshot& snapshot, std::string_view typed);

// The files and folders that a command was limited to.
class PathFilter {
public:
    PathFilter(Session& session, const Snapshot& snapshot, const Strings& typed);
    bool operator()(std::string_view path) const;

private:
    Strings paths_;
};

}  // namespace luria
