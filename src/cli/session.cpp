#include "cli/session.h"

#include <unistd.h>

#include <filesystem>

#include "base/error.h"
#include "base/paths.h"

namespace luria {

Session::Session(const Arguments& arguments, Timings& timings)
    : arguments_(arguments), timings_(timings), console_(arguments.get("--color", "auto"), arguments.has("--quiet")) {
    const std::string folder = arguments.get("-C");
    if (!folder.empty() && chdir(folder.c_str()) != 0) fail_from_errno(folder, "enter the folder");
}

const Repository& Session::repository() {
    if (!repository_) {
        timings_.lap("start");
        repository_ = std::make_unique<Repository>();
        timings_.lap("open");
    }
    return *repository_;
}

std::string Session::repository_path(std::string_view typed) {
    std::string path = typed.starts_with('/')
                           ? join_path("", std::filesystem::relative(typed, repository().work_folder()).string())
                           : join_path(repository().current_folder(), typed);
    if (!is_safe_path(path)) fail("{}: the path is outside the repository's files", typed);
    return path;
}

RecordSearch Session::record_search() {
    const std::string root = arguments_.get("--root", environment("LURIA_ROOT"));
    return {root.empty() ? std::nullopt : std::optional(repository_path(root)), repository().current_folder()};
}

Judge& Session::judge() {
    if (!judge_) {
        const std::string folder = arguments_.has("--no-cache") ? "" : repository().common_folder() + "/luria-hook";
        judge_ = std::make_unique<Judge>(record_search(), Cache(folder, saves_cache_), timings_);
    }
    return *judge_;
}

void Session::fail_to_find_record() {
    const std::optional<std::string> root = record_search().root;
    if (!root || root->empty()) fail_for_no_record();
    fail("no record in {}, the folder that --root or LURIA_ROOT names", *root);
}

Records Session::records(const SnapshotPtr& snapshot) {
    Records found = judge().records(snapshot);
    if (found.empty()) fail_to_find_record();
    return found;
}

SnapshotPtr Session::staged() {
    Repository::Staged index = repository().staged();
    if (!index.unmerged.empty()) {
        fail(
            "{}: unmerged; resolve the conflict and `git add` the file, or run `luria-hook index --staged` if it is "
            "a generated page",
            join(index.unmerged, ", "));
    }
    return std::move(index.snapshot);
}

SnapshotPtr Session::for_hooks() {
    return repository().work_folder().empty() ? repository().commit("HEAD") : repository().staged().snapshot;
}

std::vector<Base> Session::bases(const Strings& commits, const SnapshotPtr& judged) {
    std::vector<Base> readers;
    for (const std::string& commit : commits) {
        readers.emplace_back([this, commit, judged] { return repository().commit(commit, judged); });
    }
    return readers;
}

void Session::finish() {
    if (judge_) judge_->save();
}

}  // namespace luria
