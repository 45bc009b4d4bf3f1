#include "judge/baseline.h"

#include <map>
#include <set>

#include "base/text.h"
#include "judge/excerpts.h"

namespace luria {
namespace {

// A warning that becomes an error is new.
auto key_of(const Finding& finding) {
    return std::tie(finding.rule, finding.subject, finding.identity, finding.severity);
}

struct ByKey {
    bool operator()(const Finding* a, const Finding* b) const { return key_of(*a) < key_of(*b); }
};

struct Group {
    std::vector<const Finding*> present;
    // From the base that has the most of them.
    std::vector<const Finding*> old;
    const Snapshot* base = nullptr;
};

using Groups = std::map<const Finding*, Group, ByKey>;

std::span<const Finding> in_file(const std::vector<Finding>& findings, const std::string& path) {
    return {std::ranges::lower_bound(findings, path, {}, &Finding::path),
            std::ranges::upper_bound(findings, path, {}, &Finding::path)};
}

void add_base(Groups& groups, const Judged& base, const std::string& path) {
    std::map<Group*, std::vector<const Finding*>> found;
    for (const Finding& finding : in_file(base.findings, path)) {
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
    std::vector<const Finding*> fresh;
    std::erase_if(group.present, [&](const Finding* finding) {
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

// For each of one file's findings, whether it is old.
std::vector<bool> find_old(std::span<const Finding> findings, const Snapshot& snapshot,
                           const std::vector<Judged>& bases) {
    const std::string& path = findings.front().path;
    const bool unchanged = std::ranges::equal(findings, in_file(bases.front().findings, path), {}, key_of, key_of);
    std::vector<bool> is_old(findings.size(), unchanged);
    if (unchanged) return is_old;
    Groups groups;
    for (const Finding& finding : findings) groups[&finding].present.push_back(&finding);
    for (const Judged& base : bases) add_base(groups, base, path);
    SourceLines now;
    SourceLines before;
    for (auto& [first, group] : groups) {
        if (!group.old.empty() && group.old.size() < group.present.size()) put_old_first(group, snapshot, now, before);
        for (size_t at = 0; at < std::min(group.old.size(), group.present.size()); ++at)
            is_old[group.present[at] - findings.data()] = true;
    }
    return is_old;
}

}  // namespace

void remove_old_findings(Verdict& verdict, const Snapshot& snapshot, const std::vector<Judged>& bases) {
    if (bases.empty()) return;
    std::vector<Finding> kept;
    for (std::span<Finding> rest = verdict.findings; !rest.empty();) {
        const auto end =
            std::ranges::find_if(rest, [&](const Finding& other) { return other.path != rest.front().path; });
        const std::vector<bool> is_old = find_old({rest.begin(), end}, snapshot, bases);
        for (size_t at = 0; at < is_old.size(); ++at) {
            if (is_old[at]) {
                ++(rest[at].severity == Severity::error ? verdict.old_errors : verdict.old_warnings);
            } else {
                kept.push_back(std::move(rest[at]));
            }
        }
        rest = rest.subspan(is_old.size());
    }
    verdict.findings = std::move(kept);
}

}  // namespace luria
