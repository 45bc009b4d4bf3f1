// Several files cannot be renamed at once, and SIGKILL cannot be held back. So a note in the git folder says what a
// write is about to do. The next command that writes finds it, and finishes the renames or removes their leftovers.
// Writers take turns, so no note of a live process is ever found.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/files.h"
#include "edit/work_folder.h"
#include "git/repository.h"

namespace luria {

class Writer {
public:
    // `purpose` is equal for two runs of one command line. A dry run waits for nobody and finishes nothing.
    Writer(const Repository& repository, std::string purpose, bool dry);

    [[nodiscard]] const WorkFolder& disk() const { return disk_; }

    struct Resumed {
        bool same_purpose = false;
        Strings created;
    };
    // Set if an interrupted write has just been finished.
    [[nodiscard]] const std::optional<Resumed>& resumed() const { return resumed_; }

    // As WorkFolder::apply.
    void carry_out(const Changes& changes, const std::function<void()>& before_renaming = {}) const;

private:
    void resume();

    WorkFolder disk_;
    std::string note_path_;
    std::string purpose_;
    Descriptor turn_;
    std::optional<Resumed> resumed_;
};

}  // namespace luria
