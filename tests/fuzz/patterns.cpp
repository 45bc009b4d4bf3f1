// The small languages: globs, git's ignore and attribute files and quoting, placeholders, dates and paths. The first
// line is a path or a value, and the rest the pattern.
#include "git/patterns.h"

#include "base/date.h"
#include "base/paths.h"
#include "base/placeholders.h"
#include "base/unicode.h"
#include "fuzz.h"
#include "git/quoting.h"

namespace luria::test {
namespace {

void match(std::string_view pattern, const std::string& path) {
    may_refuse([&] {
        const Glob glob(pattern);
        insist(!glob.matches(path) || is_below(path, glob.folder()), "a glob's matches lie in its folder");
    });
    may_refuse([&] { insist(Glob(glob_quoted(path)).matches(path), "a quoted path matches itself"); });
    // In the top two folders only: one copy in each of hundreds would be far more input than the fuzzer gave.
    const auto file_in = [&](std::string_view folder) { return contains(folder, "/") ? "" : pattern; };
    PatternFiles([&](std::string_view in) {
        return parse_ignore_file(file_in(in));
    }).ignores(path, path.size() % 2 == 0);
    PatternFiles([&](std::string_view in) { return parse_attribute_file(file_in(in)); }).sets(path, "text");
}

void convert(std::string_view text) {
    insist(percent_decoded(percent_encoded(text)) == text, "percent escapes lose nothing");
    insist(!contains(printable(text), "\x1b"), "printable text has no escape code");
    insist(cut_to(text, 5).size() <= 5, "a cut is no longer than asked");
    for (const auto change : {slug, folded, title_case, capitalised, letters_and_digits, link_target}) change(text);
    display_width(text);
    if (const auto moment = parse_moment(text)) {
        insist(parse_moment(concat(moment->date(), " ", moment->time())) == moment, "a date reads back");
        insist(!moment->month_name().empty() && moment->days_since_epoch() > -800'000, "a date is on the calendar");
    }
}

}  // namespace

void fuzz(std::string_view input) {
    const std::string_view first = take_line(input);
    convert(first);
    const std::string path = join_path("", first);
    if (!path.empty() && is_safe_path(path)) {
        insist(join_path("a/b", relative_path(path, "a/b")) == path, "a relative path leads back");
        match(input, path);
    }
    fill(input, [&](const Placeholder& /*which*/) { return std::string(first); });
    while (!input.empty()) take_field(input, " \t\n");
}

}  // namespace luria::test
