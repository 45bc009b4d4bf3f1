#pragma once

#include <cstdlib>
#include <filesystem>
#include <map>

#include "git/process.h"
#include "git/repository.h"
#include "support/sandbox.h"

namespace luria::test {

// While it lives, this process is in the sandbox, and sees nothing of the user's git setup.
class Inside {
public:
    explicit Inside(const Sandbox& box, std::string_view folder = {}) {
        std::filesystem::current_path(box.path(folder));
        for (const std::string& setting : before_) {
            if (setting.starts_with("GIT_") || setting.starts_with("XDG_")) unsetenv(name_of(setting).c_str());
        }
        set("HOME", box.path(".."));
        set("GIT_CONFIG_NOSYSTEM", "1");
    }
    Inside(const Inside&) = delete;
    Inside& operator=(const Inside&) = delete;

    ~Inside() {
        std::error_code ignored;
        std::filesystem::current_path(start_, ignored);
        for (const std::string& name : changed_) unsetenv(name.c_str());
        for (const std::string& setting : before_) {
            setenv(name_of(setting).c_str(), setting.substr(setting.find('=') + 1).c_str(), 1);
        }
    }

    void set(const std::string& name, const std::string& value) {
        changed_.push_back(name);
        setenv(name.c_str(), value.c_str(), 1);
    }

private:
    static std::string name_of(const std::string& setting) { return setting.substr(0, setting.find('=')); }

    std::filesystem::path start_ = std::filesystem::current_path();
    Strings before_ = environment_with({});
    Strings changed_;
};

// Path to content; a symlink or submodule has `-`.
using Files = std::map<std::string, std::string>;

inline Files files_of(const SnapshotPtr& snapshot) {
    Files files;
    for (const Entry& entry : snapshot->entries()) {
        files.emplace(entry.path, entry.is_file() ? snapshot->read(entry).view() : "-");
    }
    return files;
}

// One path a line, in the snapshot's own order.
inline std::string listing_of(const SnapshotPtr& snapshot) {
    std::string lines;
    for (const Entry& entry : snapshot->entries()) append(lines, entry.path, "\n");
    return lines;
}

}  // namespace luria::test
