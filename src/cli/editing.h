// What the commands that write share: a draft of the work tree, and one way to end.
#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "cli/naming.h"
#include "cli/session.h"
#include "edit/draft.h"
#include "edit/writer.h"

namespace luria {

// The writer comes first, since the draft must see what an interrupted write has left.
class Editing : private Writer, public Draft {
public:
    // A command that must not be done twice gives its `purpose`.
    Editing(Session& session, const Arguments& arguments, std::string purpose = {});

    using Writer::disk;
    // The files that an interrupted run of the same purpose created, if that run has now been finished.
    [[nodiscard]] std::optional<Strings> done_already() const;
    [[nodiscard]] bool is_dry() const { return dry_; }

    // Where to say what was done. A command whose output is for scripts uses standard error.
    enum class Voice : uint8_t { output, errors };
    // Writes the changes and names them, or prints their diff under --dry-run.
    int write_out(Voice voice = Voice::output);
    // The same, after bringing the views up to date.
    int finish(Voice voice = Voice::output);

private:
    Session& session_;
    bool dry_;
    std::optional<std::set<std::string>> sources_;  // once it is set, the other changes are only counted
};

}  // namespace luria
