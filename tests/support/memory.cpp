#include "support/memory.h"

#include "judge/judge.h"

namespace luria::test {

FileChanges files_of(std::string_view text) {
    FileChanges files;
    std::string ignored;
    std::string* content = &ignored;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (line.starts_with("--- ")) {
            content = &files[std::string(line.substr(4))].emplace();
        } else {
            append(*content, line, "\n");
        }
    }
    return files;
}

Verdict verdict_on(FileChanges files) {
    Timings timings;
    const auto verdict = Judge({}, Cache(), timings).verdict({.snapshot = with_changes(nullptr, std::move(files))});
    if (!verdict) fail_for_no_record();
    return *verdict;
}

Strings findings_on(FileChanges files) {
    Strings lines;
    for (const Finding& finding : verdict_on(std::move(files)).findings) {
        if (finding.rule == "stale-views") continue;
        lines.push_back(concat(finding.rule, " ", finding.path,
                               finding.place.line == 0 ? "" : ":" + std::to_string(finding.place.line),
                               finding.subject.empty() ? "" : " ", finding.subject));
    }
    return lines;
}

}  // namespace luria::test
