#include "git/patterns.h"

#include <map>

#include "base/paths.h"
#include "base/text.h"
#include "git/quoting.h"

namespace luria {
namespace {

// Git skips longer lines in attribute files.
constexpr size_t max_pattern_length = 2048;

void add_pattern(PathPatterns& patterns, std::string_view text, bool on, std::string_view attribute) {
    const bool folders_only = text.ends_with('/');
    if (folders_only) text.remove_suffix(1);
    const bool anchored = text.find('/') != npos;
    if (text.starts_with('/')) text.remove_prefix(1);
    // Git does not tidy a pattern: one with `./` or `//` in it matches nothing.
    if (text.empty() || text.size() > max_pattern_length || join_path("", text) != text) return;
    patterns.push_back({Glob(text, Glob::Braces::literal), anchored, folders_only, on, std::string(attribute)});
}

std::string_view without_final_spaces(std::string_view line) {
    const size_t end = skip_back(line, line.size(), [](char c) { return c == ' '; });
    const size_t backslashes = end - skip_back(line, end, [](char c) { return c == '\\'; });
    return line.substr(0, end + backslashes % 2);
}

constexpr std::string_view macro_mark = "[attr]";
using Macros = std::map<std::string_view, std::string_view>;

Macros macros_in(std::string_view text) {
    Macros macros;
    for (text = without_bom(text); !text.empty();) {
        const std::string_view line = trim(take_line(text));
        if (!line.starts_with(macro_mark) || line.size() > max_pattern_length) continue;
        const size_t end = std::min(line.find_first_of(" \t"), line.size());
        macros[slice(line, macro_mark.size(), end)] = line.substr(end);
    }
    return macros;
}

// Whether each attribute of a line is on. As in git, words count from the last, and the first to name one decides.
std::map<std::string_view, bool> attributes_in(std::string_view line, const Macros& macros) {
    constexpr size_t max_attributes = 64;  // macros must not multiply a file's size
    std::map<std::string_view, bool> states;
    for (Views words = split(line, " \t"); !words.empty();) {
        std::string_view word = words.back();
        words.pop_back();
        const bool unset = is_one_of(word.front(), "-!");
        if (unset) word.remove_prefix(1);
        const std::string_view name = word.substr(0, word.find('='));
        if (name.empty() || !states.emplace(name, !unset && word.substr(name.size()) != "=false").second) continue;
        const auto macro = unset ? macros.end() : macros.find(word);
        if (macro != macros.end()) std::ranges::copy(split(macro->second, " \t"), std::back_inserter(words));
        if (states.size() == max_attributes) break;
    }
    return states;
}

}  // namespace

PathPatterns parse_ignore_file(std::string_view text) {
    PathPatterns patterns;
    for (text = without_bom(text); !text.empty();) {
        const std::string_view line = without_final_spaces(take_line(text));
        const bool negated = line.starts_with('!');
        if (!line.starts_with('#')) add_pattern(patterns, line.substr(negated ? 1 : 0), !negated, {});
    }
    return patterns;
}

PathPatterns parse_attribute_file(std::string_view text, std::string_view top) {
    const Macros macros = macros_in(top);
    PathPatterns patterns;
    for (text = without_bom(text); !text.empty();) {
        std::string_view line = trim(take_line(text));
        if (line.size() > max_pattern_length || is_one_of(peek(line, 0), "#!") || line.starts_with(macro_mark))
            continue;
        const std::string pattern = take_field(line, " \t");
        for (const auto& [name, on] : attributes_in(line, macros)) add_pattern(patterns, pattern, on, name);
    }
    return patterns;
}

bool PatternFiles::decide(const Folder& holder, std::string_view path, bool is_folder, std::string_view attribute) {
    for (const Folder* at = &holder; at; at = at->above) {
        for (size_t left = at->patterns.size(); left > 0; --left) {
            const PathPattern& pattern = at->patterns[left - 1];
            if (pattern.attribute != attribute || (pattern.folders_only && !is_folder)) continue;
            if (pattern.glob.matches(pattern.anchored ? inside(path, at->path) : file_name(path))) return pattern.on;
        }
    }
    return false;
}

const PatternFiles::Folder& PatternFiles::folder(std::string_view path) {
    Views unknown;
    const Folder* known = look_up(by_path_, path);
    for (; !known; known = look_up(by_path_, path)) {
        unknown.push_back(path);
        if (path.empty()) break;
        path = folder_of(path);
    }
    for (; !unknown.empty(); unknown.pop_back()) {
        const std::string_view next = unknown.back();
        const bool ignored = known && (known->ignored || decide(*known, next, true, {}));
        const Folder* above = known && known->patterns.empty() ? known->above : known;
        folders_.push_back({std::string(next), ignored ? PathPatterns() : load_(next), above, ignored});
        known = &folders_.back();
        by_path_.emplace(known->path, known);
    }
    return *known;
}

bool PatternFiles::sets(std::string_view path, std::string_view attribute) {
    return decide(folder(folder_of(path)), path, false, attribute);
}

bool PatternFiles::ignores(std::string_view path, bool is_folder) {
    const Folder& holder = folder(folder_of(path));
    return holder.ignored || decide(holder, path, is_folder, {});
}

}  // namespace luria
