#include "judge/baseline.h"

#include <map>
#include <set>

#include "base/text.h"
#include "judge/excerpts.h"

namespace luria {
namespace {

// A warning that becomes an error is new.
auto key_of(const Finding& finding) {
    return std::tie(finding.path, finding.rule, finding.subject, finding.identity, finding.severity);
}

struct ByKey {
    bool operator()(const Finding* a, const Finding* b) const { return key_of(*a) < key_of(*b); }
};

struct Group {
    std::vector<Finding*> present;
    // From the base that has the most of them.
    std::vector<const Finding*> old;
    const Snapshot* base = nullptr;
};

using Groups = std::map<const Finding*, Group, ByKey>;

void add_base(Groups& groups, const Judged& base) {
    std::map<Group*, std::vector<const Finding*>> found;
    for (const Finding& finding : base.findings) {
        if (const auto group = groups.find(&finding); group != groups.end()) found[&group->second].push_back(&finding);
    }
    for (auto& [group, old] : found) {
        if (old.size() <= group->old.size()) continue;
        group->old = std::move(old);
        group->base = base.snapshot.get();
    }
}

// Of equal findings, those on a line that the base has too come first, so that the blame falls on the new lines.
void put_old_first(Group& group, const Snapshot& snapshot, SourceLines& now, SourceLines& before) {
    // One long line may hold very many findings.
    const auto start_of = [](std::string_view line) { return trim(line.substr(0, 400)); };
    std::multiset<std::string, std::less<>> old_lines;
    for (const Finding* old : group.old) old_lines.emplace(start_of(before.line(*group.base, *old)));
    std::vector<Finding*> fresh;
    std::erase_if(group.present, [&](Finding* finding) {
        const auto same = old_lines.find(start_of(now.line(snapshot, *finding)));
        if (same != old_lines.end()) {
            old_lines.erase(same);
            return false;
        }
        fresh.push_back(finding);
        return true;
    });
    group.present.insert(group.present.end(), fresh.begin(), fresh.end());
}

}  // namespace

void remove_old_findings(Verdict& verdict, const Snapshot& snapshot, const std::vector<Judged>& bases) {
    if (bases.empty()) return;
    Groups groups;
    for (Finding& finding : verdict.findings) groups[&finding].present.push_back(&finding);
    for (const Judged& base : bases) add_base(groups, base);

    std::vector<bool> is_old(verdict.findings.size());
    SourceLines now;
    SourceLines before;
    for (auto& [first, group] : groups) {
        if (!group.old.empty() && group.old.size() < group.present.size()) put_old_first(group, snapshot, now, before);
        for (size_t at = 0; at < std::min(group.old.size(), group.present.size()); ++at) {
            is_old[group.present[at] - verdict.findings.data()] = true;
            ++(first->severity == Severity::error ? verdict.old_errors : verdict.old_warnings);
        }
    }
    std::vector<Finding> kept;
    for (size_t at = 0; at < is_old.size(); ++at) {
        if (!is_old[at]) kept.push_back(std::move(verdict.findings[at]));
    }
    verdict.findings = std::move(kept);
}

}  // namespace luria
