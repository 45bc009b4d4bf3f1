// Folders are listed one depth at a time, in parallel, and each name is looked up in the index. No file is opened or
// even stat'ed, and only a name that the index lacks is put to the ignore rules.
#include "git/survey.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

#include "base/error.h"
#include "base/paths.h"
#include "base/pmap.h"
#include "git/patterns.h"

namespace luria {
namespace {

struct Folder {
    std::string path;
    std::span<const Entry> tracked;
};

struct Listing {
    std::vector<Folder> tracked_folders;
    std::vector<std::pair<std::string, OnDisk>> untracked;
    bool is_repository = false;
};

OnDisk type_of(DIR* folder, const dirent& item) {
    unsigned type = item.d_type;
    struct stat status {};
    if (type == DT_UNKNOWN && fstatat(dirfd(folder), item.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
        type = IFTODT(status.st_mode);
    }
    if (type == DT_REG) return OnDisk::file;
    if (type == DT_DIR) return OnDisk::folder;
    return type == DT_LNK ? OnDisk::symlink : OnDisk::nothing;
}

class Surveyor {
public:
    Surveyor(Source& source, int top, IndexFile& index)
        : source_(source), top_(top), index_(index), rules_([this](std::string_view in) { return patterns_in(in); }) {}

    Survey run() {
        survey_.tracked.resize(index_.entries.size());
        for (std::vector<Folder> depth{{"", index_.entries}}; !depth.empty();) {
            std::vector<Listing> listings =
                pmap([this](const Folder& folder) { return list(folder); }, depth, {.items_per_thread = 48});
            std::vector<Folder> next;
            for (size_t at = 0; at < depth.size(); ++at) gather(depth[at], listings[at], next);
            depth = std::move(next);
        }
        std::ranges::sort(survey_.untracked, {}, &Entry::path);
        return std::move(survey_);
    }

private:
    Listing list(const Folder& folder) {
        const char* path = folder.path.empty() ? "." : folder.path.c_str();
        Descriptor opened(openat(top_, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        // Like git, pass over an untracked folder that is closed to us.
        if (!opened && (folder.tracked.empty() || errno == ENOENT)) return {};
        const std::unique_ptr<DIR, int (*)(DIR*)> stream(opened ? fdopendir(opened.release()) : nullptr, closedir);
        if (!stream) fail_from_errno(path, "list the folder");
        Listing listing;
        for (errno = 0; const dirent* item = readdir(stream.get()); errno = 0) {
            const std::string_view name = item->d_name;
            if (name == ".git") {
                listing.is_repository = folder.tracked.empty() && !folder.path.empty();
            } else if (name != "." && name != "..") {
                place(folder, name, type_of(stream.get(), *item), listing);
            }
        }
        if (errno != 0) fail_from_errno(path, "list the folder");
        return listing;
    }

    // Each worker marks only the entries directly in its own folder.
    void place(const Folder& folder, std::string_view name, OnDisk type, Listing& listing) {
        if (type == OnDisk::nothing) return;
        const auto rest = [skipped = folder.path.empty() ? 0 : folder.path.size() + 1](const Entry& entry) {
            return entry.path.substr(skipped);
        };
        const auto from = [&](std::string_view key) { return std::ranges::lower_bound(folder.tracked, key, {}, rest); };
        const auto same = from(name);
        if (same != folder.tracked.end() && rest(*same) == name &&
            (type != OnDisk::folder || same->kind == EntryKind::submodule)) {
            survey_.tracked[&*same - index_.entries.data()] = type;
            return;
        }
        std::string path = concat(folder.path, folder.path.empty() ? "" : "/", name);
        if (type == OnDisk::folder) {
            const std::span<const Entry> below(from(concat(name, "/")), from(concat(name, "0")));
            if (!below.empty()) {
                listing.tracked_folders.push_back({std::move(path), below});
                return;
            }
        }
        listing.untracked.emplace_back(std::move(path), type);
    }

    void gather(const Folder& folder, Listing& listing, std::vector<Folder>& next) {
        if (listing.is_repository) {
            add_untracked(folder.path, EntryKind::submodule);
            return;
        }
        std::ranges::move(listing.tracked_folders, std::back_inserter(next));
        for (auto& [path, type] : listing.untracked) {
            if (rules_.ignores(path, type == OnDisk::folder)) continue;
            if (type == OnDisk::folder) {
                next.push_back({std::move(path), {}});
            } else {
                add_untracked(path, type == OnDisk::file ? EntryKind::file : EntryKind::symlink);
            }
        }
    }

    void add_untracked(std::string_view path, EntryKind kind) {
        survey_.untracked.push_back({index_.arena.keep(path), {}, kind});
    }

    // Git, too, takes an ignore file that it cannot read for an empty one.
    [[nodiscard]] std::string text_of(const std::string& path, int flags) const {
        const Descriptor file(openat(top_, path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | flags));
        struct stat status {};
        if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
        return concat(without_bom(read_all(file.get(), path)), "\n");
    }

    // The user's and the clone's patterns rank just below those at the top.
    PathPatterns patterns_in(std::string_view folder) {
        const std::string own = text_of(join_path(folder, ".gitignore"), O_NOFOLLOW);
        if (!folder.empty()) return parse_ignore_file(own);
        const std::string settings = environment("XDG_CONFIG_HOME");
        const std::string usual = (settings.empty() ? environment("HOME") + "/.config" : settings) + "/git/ignore";
        return parse_ignore_file(concat(text_of(source_.path_setting("core.excludesFile").value_or(usual), 0),
                                        text_of(source_.layout().common + "/info/exclude", 0), own));
    }

    Source& source_;
    int top_;
    IndexFile& index_;
    PatternFiles rules_;
    Survey survey_;
};

}  // namespace

Survey survey_work_tree(Source& source, int top, IndexFile& index) {
    return Surveyor(source, top, index).run();
}

}  // namespace luria
