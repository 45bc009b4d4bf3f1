// The config's own rules: each match of a pattern with `report: true`.
#include "record/patterns.h"

#include <map>
#include <set>

#include "rules/excusal.h"
#include "rules/relations.h"

namespace luria {
namespace {

constexpr std::string_view excuse = "pattern-ok";

// For each file and name that a `pattern-ok` gives, whether that has excused a match.
using Excuses = std::map<std::pair<const File*, std::string_view>, bool>;

// What the match says beside its first document: the codes at the other named nodes.
std::string companions(const Pattern& pattern, const PatternMatch& match) {
    const bool names_last = !pattern.variables[pattern.match.stops.back().variable].name.empty();
    Views codes;
    for (size_t at = 1; at + (names_last ? 0 : 1) < match.size(); ++at) codes.emplace_back(match[at]->code);
    return join(codes, ", ");
}

// The field that the first hop leaves by, or else the first that is tested.
std::string_view telling_field(const Pattern& pattern) {
    const Walk& walk = pattern.match;
    if (!walk.hops.empty() && !walk.hops.front().backwards) return walk.hops.front().fields.front();
    return walk.stops.front().tests.empty() ? std::string_view() : walk.stops.front().tests.front().field;
}

void report(const Record& record, const Pattern& pattern, Excuses& excuses, Findings& out) {
    const std::string remedy = fmt::format("mend it, or keep it: <!-- {}: {} — reason -->", excuse, pattern.name);
    std::set<std::pair<const Document*, std::string>> rows;
    for (const PatternMatch& match : matches_of(record, record.graph(), pattern)) {
        const Document& first = *match.front();
        if (const auto excused = excuses.find({first.file, pattern.name}); excused != excuses.end()) {
            excused->second = true;
            continue;
        }
        const std::string others = companions(pattern, match);
        if (!rows.emplace(&first, others).second) continue;
        Finding& finding = out.add(pattern.name, at_field(first, telling_field(pattern), first.code), "{}{}{}{}{}",
                                   first.code, others.empty() ? "" : " with ", others,
                                   pattern.blurb.empty() ? " matches the pattern" : ": ", pattern.blurb);
        finding.identity = others;
        finding.remedy = remedy;
    }
}

void check_use(const Config& config, const File& file, const Directive& directive, const Excuses& excuses,
               Findings& out) {
    Views idle;
    std::string cause = directive.arguments.empty() ? "it names no pattern" : "";
    for (const std::string_view name : directive.arguments) {
        const Pattern* pattern = named(config.relations.patterns, name);
        const bool is_reported = pattern && pattern->reported;
        if (is_reported && (!pattern->evaluated || excuses.at({&file, name}))) continue;
        idle.push_back(name);
        cause = is_reported ? fmt::format("no match of `{}` starts here", name)
                            : fmt::format("there is no reported pattern `{}`", name);
    }
    if (!cause.empty()) report_stale(file, directive, cause, idle, out);
}

}  // namespace

void check_patterns(const Evidence& evidence, Findings& out) {
    std::vector<std::pair<const File*, Directive>> directives;
    Excuses excuses;
    for (const File& file : evidence.record.files()) {
        if (!may_hold_directive(file, excuse)) continue;
        for (const Directive& directive : evidence.directives(file, excuse)) {
            directives.emplace_back(&file, directive);
            for (const std::string_view name : directive.arguments) excuses.try_emplace({&file, name}, false);
        }
    }
    for (const Pattern& pattern : evidence.config().relations.patterns) {
        if (pattern.reported && pattern.evaluated) report(evidence.record, pattern, excuses, out);
    }
    for (const auto& [file, directive] : directives) check_use(evidence.config(), *file, directive, excuses, out);
}

}  // namespace luria
