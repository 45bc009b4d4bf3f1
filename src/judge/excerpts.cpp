#include "judge/excerpts.h"

#include "base/pmap.h"
#include "base/saving.h"
#include "base/text.h"

namespace luria {
namespace {

// Of a long line only the part around the finding is kept, so that many findings on it cost no more than its size.
void set_excerpt(Finding& finding, std::string_view line) {
    constexpr size_t before = 80;
    constexpr size_t most = 200;
    const size_t column = std::min<size_t>(std::max(finding.place.column, 1U) - 1, line.size());
    const size_t begin = line.size() <= most || column <= before
                             ? 0
                             : skip(line.substr(0, column), column - before, continues_character);
    const size_t end = skip(line.substr(0, begin + most + 3), begin + most, continues_character);
    finding.excerpt = concat(begin > 0 ? "…" : "", slice(line, begin, end), end < line.size() ? "…" : "");
    finding.excerpt_offset = column - begin + (begin > 0 ? std::string_view("…").size() : 0);
}

}  // namespace

std::string_view SourceLines::line(const Snapshot& snapshot, const Finding& finding) {
    const Entry* entry = finding.place.line == 0 ? nullptr : snapshot.find_file(finding.path);
    if (!entry) return {};
    if (entry != entry_) {
        bytes_ = readable(snapshot.read(*entry));
        lines_ = Lines(bytes_.view());
        entry_ = entry;
    }
    return lines_.line(finding.place.line);
}

void add_excerpts(std::vector<Finding>& findings, const Snapshot& snapshot) {
    std::vector<std::vector<Finding*>> by_file;
    for (Finding& finding : findings) {
        const bool is_folded = finding.rule == "pending-documents" && finding.severity == Severity::warning;
        if (finding.place.line == 0 || is_folded) continue;
        if (by_file.empty() || by_file.back().back()->path != finding.path) by_file.emplace_back();
        by_file.back().push_back(&finding);
    }
    const auto add = [&](const std::vector<Finding*>& in_file) {
        SourceLines lines;
        for (Finding* finding : in_file) set_excerpt(*finding, lines.line(snapshot, *finding));
        return in_file.size();
    };
    pmap(add, by_file, {.items_per_thread = 16});
}

}  // namespace luria
