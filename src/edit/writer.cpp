#include "edit/writer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <set>

#include "base/error.h"
#include "base/hash.h"
#include "base/paths.h"

namespace luria {
namespace {

// The note's fields: the process id, the purpose, then each path with its marks before and after, and the end.
constexpr std::string_view gap("\0", 1);
constexpr std::string_view end_of_note = "end";
constexpr std::string_view no_file = "-";

std::string mark_of(const std::optional<std::string>& text) {
    if (!text) return std::string(no_file);
    return to_hex(text->find('\r') == npos ? digest(*text) : digest(with_line_feeds(*text)));
}

struct Step {
    std::string path;
    std::string_view before;
    std::string_view after;
};

// The temporary files that the process left, and the marks of their content.
class Leftovers {
public:
    Leftovers(const WorkFolder& disk, std::string_view process)
        : disk_(disk), start_(concat(".luria-hook-", process, "-")) {}
    Leftovers(const Leftovers&) = delete;
    Leftovers& operator=(const Leftovers&) = delete;
    ~Leftovers() {
        for (const auto& [key, path] : files_) unlink(path.c_str());
    }

    void search(std::string_view folder) {
        if (!searched_.emplace(folder).second) return;
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(disk_.absolute(folder), absent)) {
            const std::string name = entry.path().filename();
            if (!name.starts_with(start_) || !name.ends_with(".tmp")) continue;
            files_.emplace(concat(folder, gap, mark_of(disk_.read(join_path(folder, name)))), entry.path());
        }
    }

    // Empty if there is no whole one.
    [[nodiscard]] std::string claim(const Step& step) {
        auto [file, last] = files_.equal_range(concat(folder_of(step.path), gap, step.after));
        while (file != last && !claimed_.insert(file->second).second) ++file;
        return file == last ? "" : file->second;
    }

private:
    const WorkFolder& disk_;
    std::string start_;
    std::set<std::string, std::less<>> searched_;
    std::multimap<std::string, std::string> files_;
    std::set<std::string> claimed_;
};

// False, with nothing changed, if the write had not got that far or somebody has touched its files since.
bool roll_forward(const WorkFolder& disk, std::string_view process, const std::vector<Step>& steps, bool is_wanted) {
    Leftovers leftovers(disk, process);
    std::vector<std::pair<std::string, std::string>> renames;
    Strings deletions;
    bool can_finish = true;
    for (const Step& step : steps) {
        const std::string found = mark_of(disk.read(step.path));
        leftovers.search(folder_of(step.path));
        if (found == step.after) {
            is_wanted = true;
        } else if (step.after == no_file) {
            deletions.push_back(disk.absolute(step.path));
        } else {
            can_finish =
                !renames.emplace_back(leftovers.claim(step), disk.absolute(step.path)).first.empty() && can_finish;
        }
        can_finish = can_finish && (found == step.after || found == step.before);
    }
    if (!can_finish || !is_wanted) return false;
    for (const auto& [from, to] : renames) {
        if (std::rename(from.c_str(), to.c_str()) != 0) fail_from_errno(to, "replace");
    }
    for (const std::string& path : deletions) {
        if (unlink(path.c_str()) != 0) fail_from_errno(path, "delete");
    }
    return true;
}

}  // namespace

Writer::Writer(const Repository& repository, std::string purpose, bool dry)
    : disk_(repository.work_folder()),
      note_path_(repository.git_folder() + "/luria-hook-unfinished"),
      purpose_(std::move(purpose)) {
    if (dry) return;
    // The lock is on the folder itself, so there is no lock file to leave behind. Some file systems have no locks.
    turn_ = Descriptor(open(repository.git_folder().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    while (turn_ && flock(turn_.get(), LOCK_EX) != 0 && errno == EINTR) {
    }
    resume();
}

void Writer::resume() {
    const std::optional<std::string> note = read_file(note_path_);
    if (!note) return;
    const Uninterrupted whole;
    const Views fields = split(*note, gap);
    if (fields.size() % 3 == 0 && !fields.empty() && fields.back() == end_of_note) {
        Resumed found{fields[1] == to_hex(digest(purpose_))};
        std::vector<Step> steps;
        for (size_t at = 2; at + 1 < fields.size(); at += 3) {
            steps.push_back({std::string(fields[at]), fields[at + 1], fields[at + 2]});
            if (steps.back().before == no_file) found.created.push_back(steps.back().path);
        }
        try {
            if (roll_forward(disk_, fields[0], steps, found.same_purpose)) resumed_ = std::move(found);
        } catch (const Refusal&) {
            // A path has become a symlink or a folder since, so the note is out of date.
        }
    }
    unlink(note_path_.c_str());
}

void Writer::carry_out(const Changes& changes, const std::function<void()>& before_renaming) const {
    const Uninterrupted whole;
    std::string note = concat(std::to_string(getpid()), gap, to_hex(digest(purpose_)), gap);
    for (const auto& [path, change] : changes)
        append(note, path, gap, mark_of(change.before), gap, mark_of(change.after), gap);
    try {
        // A git folder that cannot be written only costs the note.
        const Descriptor file(
            changes.empty() ? -1
                            : open(note_path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
        if (file) write_all(file.get(), concat(note, end_of_note), note_path_);
        disk_.apply(changes, before_renaming);
    } catch (...) {
        unlink(note_path_.c_str());
        throw;
    }
    unlink(note_path_.c_str());
}

}  // namespace luria
