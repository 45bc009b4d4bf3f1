#include "base/paths.h"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "base/text.h"

namespace luria {
namespace {

template <class Test>
std::string escaped_if(std::string_view text, Test needs_escape) {
    if (std::ranges::none_of(text, needs_escape)) return std::string(text);
    std::string out;
    out.reserve(text.size());
    for (const char c : text) {
        if (needs_escape(c)) {
            out += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        } else {
            out += c;
        }
    }
    return out;
}

// macOS ignores letter case and some invisible characters in a name, and Windows final dots and spaces.
bool names_git_folder(std::string_view name) {
    std::string visible;
    for (const char c : name.substr(0, name.find(':'))) {
        if (is_ascii(c)) visible += to_lower(c);
    }
    visible.resize(skip_back(visible, visible.size(), [](char c) { return c == '.' || c == ' '; }));
    return visible == ".git" || visible == "git~1";
}

}  // namespace

void join_path(std::string& out, std::string_view folder, std::string_view relative) {
    out.assign(folder);
    while (!relative.empty()) {
        const std::string_view name = relative.substr(0, relative.find('/'));
        relative.remove_prefix(std::min(name.size() + 1, relative.size()));
        if (name.empty() || name == ".") continue;
        if (name == ".." && !out.empty() && file_name(out) != "..") {
            out.resize(folder_of(out).size());
        } else {
            if (!out.empty()) out += '/';
            out += name;
        }
    }
}

std::string join_path(std::string_view folder, std::string_view relative) {
    std::string out;
    join_path(out, folder, relative);
    return out;
}

std::string relative_path(std::string_view path, std::string_view folder) {
    std::string way;
    while (path != folder && !is_below(path, folder)) {
        folder = folder_of(folder);
        way += "../";
    }
    if (path != folder) return way.append(inside(path, folder));
    return way.empty() ? "." : way.substr(0, way.size() - 1);
}

bool is_safe_path(std::string_view path) {
    if (path.starts_with('/') || path.find('\0') != npos) return false;
    return std::ranges::none_of(split(path, "/\\"),
                                [](std::string_view name) { return name == ".." || names_git_folder(name); });
}

bool is_in_foreign_folder(std::string_view path) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"test", "tests", "__tests__", "testdata", "test-data", "test_data", "fixture", "fixtures", "__fixtures__",
         "vendor", "vendored", "third_party", "third-party", "node_modules"});
    for (std::string_view folder = folder_of(path); !folder.empty(); folder = folder_of(folder)) {
        const std::string_view last = file_name(folder);
        if (std::ranges::any_of(names, [&](std::string_view name) { return equal_ignoring_case(name, last); })) {
            return true;
        }
        // `integration-tests`, `Api.Tests`
        if (ends_ignoring_case(last, "tests") && is_one_of(peek(last, last.size() - 6), "-_.")) return true;
    }
    return false;
}

bool is_markdown(std::string_view path) {
    return ends_ignoring_case(path, ".md") || ends_ignoring_case(path, ".mdx") || path.ends_with(".stub");
}

std::string percent_decoded(std::string_view text) {
    std::string out;
    for (size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        if (text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            out += static_cast<char>(byte);
            at += 2;
        } else {
            out += text[at];
        }
    }
    return out;
}

std::string percent_encoded(std::string_view text, std::string_view kept) {
    return escaped_if(text, [&](char c) { return !is_word(c) && !is_one_of(c, "-.~") && !is_one_of(c, kept); });
}

std::string percent_escaped(std::string_view text, std::string_view special) {
    return escaped_if(text, [&](char c) { return is_one_of(c, special); });
}

std::string link_target(std::string_view path) {
    return escaped_if(
        path, [](char c) { return !is_word(c) && ((is_ascii(c) && c <= ' ') || is_one_of(c, "()<>\"#%?|\\")); });
}

std::string shell_quoted(std::string_view text) {
    const auto plain = [](char c) { return is_word(c) || is_one_of(c, "-./:=@+,"); };
    if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
    return concat("'", replace_all(text, "'", "'\\''"), "'");
}

}  // namespace luria
