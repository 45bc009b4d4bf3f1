// A whole record in memory, from its config and graph patterns through the views to the rules. Each file starts with a
// line `@@ PATH`.
#include "base/paths.h"
#include "fuzz.h"
#include "judge/judge.h"

namespace luria::test {

void fuzz(std::string_view input) {
    FileChanges files;
    while (!input.empty()) {
        const std::string_view line = take_line(input);
        const std::string_view content = input.substr(0, search(input, "@@ "));
        input.remove_prefix(content.size());
        const std::string path = join_path("", trim(line.substr(line.find(' ') + 1)));
        if (!path.empty() && is_safe_path(path)) files[path] = content;
    }
    const SnapshotPtr snapshot = with_changes(nullptr, std::move(files));
    Timings timings;
    Judge judge({}, Cache(), timings);
    if (!judge.verdict({.snapshot = snapshot})) return;
    for (const auto& record : judge.records(snapshot)) {
        for (const Page& page : render_views(*record).pages) {
            insist(is_safe_path(page.path) && page.path == join_path("", page.path), "a page lies in the work tree");
        }
    }
}

}  // namespace luria::test
