// Paths as git has them: relative to the repository's root, with `/`, and "" for the root itself.
#pragma once

#include <string>
#include <string_view>

namespace luria {

constexpr std::string_view file_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

constexpr std::string_view folder_of(std::string_view path) {
    const size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

// Whether `path` lies in `folder`, at any depth.
constexpr bool is_below(std::string_view path, std::string_view folder) {
    return folder.empty() || (path.size() > folder.size() && path[folder.size()] == '/' && path.starts_with(folder));
}

// `path`, which is below `folder`, without that folder.
constexpr std::string_view inside(std::string_view path, std::string_view folder) {
    return folder.empty() ? path : path.substr(folder.size() + 1);
}

// `relative` as seen from `folder`, without `.`, `..` or doubled slashes. It starts with `..` if it leaves the root.
std::string join_path(std::string_view folder, std::string_view relative);
// The same into a buffer, for loops that resolve many.
void join_path(std::string& out, std::string_view folder, std::string_view relative);
// The way from `folder` to `path`.
std::string relative_path(std::string_view path, std::string_view folder);

// Whether a joined path stays inside the work tree and out of `.git`, in any spelling of that name.
bool is_safe_path(std::string_view path);
// Whether a folder on the path holds tests, fixtures or other people's code.
bool is_in_foreign_folder(std::string_view path);
bool is_markdown(std::string_view path);

std::string percent_decoded(std::string_view text);
// Escapes every byte but letters, digits, `-._~` and those in `kept`.
std::string percent_encoded(std::string_view text, std::string_view kept = "/");
// Escapes only the bytes in `special`.
std::string percent_escaped(std::string_view text, std::string_view special);
// A path as a Markdown link's target: only what would end or break the link is escaped.
std::string link_target(std::string_view path);
// One word for a POSIX shell.
std::string shell_quoted(std::string_view text);

}  // namespace luria
