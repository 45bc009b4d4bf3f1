#include "base/glob.h"

#include <fnmatch.h>

#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"

namespace luria {
namespace {

constexpr size_t max_choices = 1024;
constexpr size_t max_length = 4096;
constexpr std::string_view wildcards = "*?[\\";

// Replaces the innermost first `{a,b}` by each of its choices, until none is left.
Strings expand_braces(std::string_view pattern) {
    Strings done;
    Strings waiting{std::string(pattern)};
    while (!waiting.empty()) {
        const std::string text = std::move(waiting.back());
        waiting.pop_back();
        size_t open = npos;
        size_t close = 0;
        for (; close < text.size() && (text[close] != '}' || open == npos); ++close) {
            if (text[close] == '{') open = close;
            if (text[close] == '\\') ++close;
        }
        if (close >= text.size()) {
            done.push_back(text);
            continue;
        }
        for (size_t at = open + 1; at <= close;) {
            const size_t end = std::min(text.find(',', at), close);
            waiting.push_back(concat(slice(text, 0, open), trim(slice(text, at, end)), slice(text, close + 1, npos)));
            at = end + 1;
        }
        if (done.size() + waiting.size() > max_choices) fail("the glob has more than {} choices", max_choices);
    }
    return done;
}

bool name_matches(const std::string& pattern, std::string_view name) {
    // A plain name or `*.ext` is nearly every pattern, and needs neither a copy nor a matcher.
    const bool any_start = pattern.starts_with('*');
    const std::string_view rest = std::string_view(pattern).substr(any_start ? 1 : 0);
    if (std::ranges::none_of(rest, [](char c) { return is_one_of(c, wildcards); })) {
        return any_start ? name.ends_with(rest) : name == rest;
    }
    return fnmatch(pattern.c_str(), std::string(name).c_str(), 0) == 0;
}

// Only the latest `**` is ever retried, which is enough and keeps the work at names times patterns.
bool names_match(const Strings& patterns, std::string_view path) {
    const auto after_name = [&](size_t at) { return std::min(path.find('/', at), path.size()) + 1; };
    size_t next = 0;
    size_t retry_pattern = npos;
    size_t retry_at = 0;
    for (size_t at = 0; at < path.size();) {
        const size_t end = after_name(at);
        if (next < patterns.size() && patterns[next] == "**") {
            retry_pattern = ++next;
            retry_at = at;
        } else if (next < patterns.size() && name_matches(patterns[next], slice(path, at, end - 1))) {
            ++next;
            at = end;
        } else if (retry_pattern != npos) {
            next = retry_pattern;
            at = retry_at = after_name(retry_at);
        } else {
            return false;
        }
    }
    return next == patterns.size();
}

}  // namespace

Glob::Glob(std::string_view pattern, Braces braces) {
    if (pattern.size() > max_length) fail("the glob is longer than {} bytes", max_length);
    folder_ = folder_of(pattern.substr(0, pattern.find_first_of("*?[\\{")));
    folder_ = join_path("", folder_);
    for (const std::string& choice :
         braces == Braces::choose ? expand_braces(pattern) : Strings{std::string(pattern)}) {
        const std::string clean = join_path("", choice);
        const Views names = split(clean, "/");
        Names& kept = choices_.emplace_back(names.begin(), names.end());
        if (!kept.empty() && kept.back() == "**") kept.emplace_back("*");
    }
}

bool Glob::matches(std::string_view path) const {
    return is_below(path, folder_) &&
           std::ranges::any_of(choices_, [&](const Names& names) { return names_match(names, path); });
}

bool matches_any(const std::vector<Glob>& globs, std::string_view path) {
    return std::ranges::any_of(globs, [&](const Glob& glob) { return glob.matches(path); });
}

std::string glob_quoted(std::string_view path) {
    std::string quoted;
    for (const char c : path) {
        if (is_one_of(c, wildcards) || c == '{' || c == '}') quoted += '\\';
        quoted += c;
    }
    return quoted;
}

}  // namespace luria
