#include "git/repository.h"

#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "git/trees.h"
#include "git/work_tree.h"

namespace luria {

Repository::Repository() : source_(open_source()) {
    const std::string current = std::filesystem::current_path();
    const std::string top = work_folder() == "/" ? "" : work_folder();
    if (!work_folder().empty() && current.starts_with(top + "/")) current_folder_ = current.substr(top.size() + 1);
    if (!is_safe_path(current_folder_)) current_folder_.clear();
}

Repository::~Repository() = default;

const std::string& Repository::work_folder() const {
    return source_->layout().work;
}

const std::string& Repository::git_folder() const {
    return source_->layout().git;
}

const std::string& Repository::common_folder() const {
    return source_->layout().common;
}

const std::string& Repository::current_folder() const {
    return current_folder_;
}

std::string Repository::index_path() const {
    return source_->layout().index();
}

SnapshotPtr Repository::work_tree() const {
    if (work_folder().empty()) fail("{} is a bare repository: name a commit with --rev", git_folder());
    return work_tree_snapshot(source_);
}

Repository::Staged Repository::staged() const {
    if (work_folder().empty() && environment("GIT_INDEX_FILE").empty()) {
        fail("{} is a bare repository, with no index: name a commit with --rev", git_folder());
    }
    LoadedIndex index = load_index(*source_, index_path());
    Strings unmerged = std::move(index.content.unmerged);
    return {index_snapshot(source_, std::move(index)), std::move(unmerged)};
}

std::optional<std::string> Repository::resolve(std::string_view revision) const {
    return revision.empty() ? std::nullopt : source_->resolve(revision);
}

SnapshotPtr Repository::commit(std::string_view revision, const SnapshotPtr& like) const {
    const std::optional<std::string> id = resolve(revision);
    if (!id) fail("`{}` names no commit in this repository", revision);
    return commit_snapshot(source_, *id, like);
}

Strings Repository::parents(const std::string& id) const {
    const Bytes object = source_->object(from_hex(id), "a commit");
    std::string_view text = object.view();
    take_line(text);
    Strings found;
    constexpr std::string_view label = "parent ";
    while (text.starts_with(label)) found.emplace_back(take_line(text).substr(label.size()));
    return found;
}

std::optional<std::string> Repository::merge_base(const std::string& one, const std::string& other) const {
    return source_->merge_base(one, other);
}

// This is a file whatever holds the refs.
Strings Repository::merge_heads() const {
    const std::string text = read_file(git_folder() + "/MERGE_HEAD").value_or("");
    const Views ids = split(text, "\r\n");
    return {ids.begin(), ids.end()};
}

}  // namespace luria
