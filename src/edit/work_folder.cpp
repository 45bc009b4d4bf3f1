#include "edit/work_folder.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace luria {
namespace {

// Zero if nothing is there.
mode_t mode_of(const std::string& path) {
    struct stat status {};
    if (lstat(path.c_str(), &status) == 0) return status.st_mode;
    if (errno != ENOENT) fail_from_errno(path, "look at");
    return 0;
}

// Folders made for new files. Those that stay empty go again.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;
    ~NewFolders() {
        for (; !made_.empty(); made_.pop_back()) rmdir(made_.back().c_str());
    }

    void make_for(const std::string& file) {
        const size_t known = made_.size();
        for (std::string above(folder_of(file)); !above.empty() && mode_of(above) == 0;) {
            made_.insert(made_.begin() + static_cast<ptrdiff_t>(known), above);
            above.resize(folder_of(above).size());
        }
        if (made_.size() > known) create_folders(made_.back());
    }

private:
    Strings made_;
};

}  // namespace

bool is_checkout_of(const std::optional<std::string>& on_disk, const std::optional<std::string>& blob) {
    return on_disk == blob || (on_disk && blob && with_line_feeds(*on_disk) == *blob);
}

WorkFolder::WorkFolder(std::string top) : top_(std::move(top)) {
    if (top_.empty()) fail("this is a bare repository, which has no files to write");
}

std::string WorkFolder::absolute(std::string_view path) const {
    return concat(top_, "/", path);
}

std::optional<std::string> WorkFolder::read(std::string_view path) const {
    const auto refuse = [&](std::string_view what, std::string_view fault) {
        fail<Refusal>("{}: {} {}, so nothing was changed", path, what, fault);
    };
    if (!is_safe_path(path) || join_path("", path) != path) refuse("it", "is outside the repository's files");
    for (size_t slash = path.find('/'); slash != npos; slash = path.find('/', slash + 1)) {
        const std::string_view folder = path.substr(0, slash);
        const mode_t mode = mode_of(absolute(folder));
        if (mode == 0) return std::nullopt;
        if (!S_ISDIR(mode)) refuse(folder, S_ISLNK(mode) ? "is a symlink" : "is not a folder");
        if (mode_of(absolute(folder) + "/.git") != 0) refuse(folder, "is another repository");
    }
    const mode_t mode = mode_of(absolute(path));
    if (mode == 0) return std::nullopt;
    if (!S_ISREG(mode)) refuse("it", S_ISLNK(mode) ? "is a symlink" : "is not a file");
    return read_file(absolute(path));
}

// The snapshot gives the blob of an unchanged file, which lacks the carriage returns that git added on checkout.
bool WorkFolder::needs_carriage_returns(const std::string& path, const Change& change) const {
    const std::optional<std::string> found = read(path);
    if (is_checkout_of(found, change.before)) return found != change.before;
    if (!change.before) fail<Refusal>("{}: the file exists already, so nothing was changed", path);
    if (!found) fail<Refusal>("{}: the file is not checked out, so nothing was changed", path);
    fail<Refusal>("{}: the file has changed since it was read, or a git filter rewrites it, so nothing was changed",
                  path);
}

void WorkFolder::check(const Changes& changes) const {
    for (const auto& [path, change] : changes) static_cast<void>(needs_carriage_returns(path, change));
}

void WorkFolder::apply(const Changes& changes, const std::function<void()>& before_renaming) const {
    Strings converted;
    for (const auto& [path, change] : changes) {
        if (needs_carriage_returns(path, change)) converted.push_back(path);
    }
    const Uninterrupted whole;
    NewFolders folders;
    std::vector<PendingFile> created;
    std::vector<PendingFile> replaced;
    for (const auto& [path, change] : changes) {
        if (!change.after) {
            if (access(absolute(folder_of(path)).c_str(), W_OK) != 0) fail_from_errno(path, "delete");
            continue;
        }
        const std::string& source = change.moved_from.empty() ? path : change.moved_from;
        const mode_t mode = mode_of(absolute(source));
        folders.make_for(absolute(path));
        (change.before ? replaced : created)
            .emplace_back(absolute(path),
                          std::ranges::binary_search(converted, source) ? replace_all(*change.after, "\n", "\r\n")
                                                                        : *change.after,
                          mode == 0 ? std::nullopt : std::optional(mode & 07777U));
    }
    if (before_renaming) before_renaming();
    // New files first, so that no link is ever written before its target.
    for (PendingFile& file : created) file.commit();
    for (PendingFile& file : replaced) file.commit();
    for (const auto& [path, change] : changes) {
        if (!change.after && unlink(absolute(path).c_str()) != 0) fail_from_errno(path, "delete");
    }
}

}  // namespace luria
