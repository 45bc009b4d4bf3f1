#include "edit/ack.h"

#include <map>

#include "base/error.h"
#include "edit/comments.h"
#include "edit/faults.h"

namespace luria {
namespace {

// The sites that one kind of directive must cover in one file.
struct Group {
    const File* file = nullptr;
    std::map<std::string_view, std::vector<Place>> sites;
};

std::map<std::string_view, Group> by_path(const std::vector<OpenSite>& sites) {
    std::map<std::string_view, Group> groups;
    for (const OpenSite& site : sites) {
        groups[site.file->path].file = site.file;
        groups[site.file->path].sites[site.directive].push_back(site.place);
    }
    return groups;
}

// Nothing in it may end its comment, or continue it on the next line.
std::string safe_reason(std::string_view typed) {
    std::string reason = collapse_spaces(typed);
    for (const std::string_view end : {"-->", "*/", "/*", "*)", "?>"}) {
        reason = replace_all(reason, end, concat(end.substr(0, end.size() - 1), " ", end.substr(end.size() - 1)));
    }
    while (contains(reason, "--")) reason = replace_all(reason, "--", "–");  // XML forbids it in a comment
    return reason.ends_with('\\') ? reason + "." : reason;
}

std::optional<Splices> site_by_site(Commenter& commenter, const std::vector<Place>& sites, const Excuse& excuse) {
    Splices splices;
    uint32_t covered = 0;
    for (const Place& site : sites) {
        if (site.line <= covered) continue;
        auto placed = commenter.beside(site, excuse);
        if (!placed) return std::nullopt;
        splices.push_back(std::move(placed->splice));
        covered = placed->last_line;
    }
    return splices;
}

[[noreturn]] void refuse(std::string_view path) {
    fail<Refusal>(
        "{}: no comment can go in this file, so nothing was changed; name the other files after the code, or leave "
        "this one out with `lint.exclude`",
        path);
}

void write_excuses(Plan& plan, const Record& record, const Group& group, const Acknowledgement& given,
                   bool whole_file) {
    const Bytes bytes = record.snapshot().read(*group.file->entry);
    refuse_if_saved_oddly(group.file->path, bytes.view());
    Commenter commenter(*group.file, bytes.view(), record.lexicon());
    Splices all;
    for (const auto& [directive, sites] : group.sites) {
        const Excuse excuse{std::string(directive), concat(given.code, given.until.empty() ? "" : " until ",
                                                           given.until, " — ", safe_reason(given.reason))};
        std::optional<Splices> splices = site_by_site(commenter, sites, excuse);
        if (!splices || whole_file) {
            const std::optional<Splice> last = commenter.at_end(excuse);
            if (!last) refuse(group.file->path);
            splices = Splices{*last};
        }
        std::ranges::move(*splices, std::back_inserter(all));
    }
    plan.write(group.file->path, spliced(bytes.view(), std::move(all)));
}

}  // namespace

std::vector<OpenSite> open_sites(const Record& record, std::string_view code, const PathTest& wanted) {
    const Citations dated = record.citations().any_expires ? account_for_citations(record, now()) : Citations();
    std::vector<OpenSite> sites;
    for (const Citation& citation : (record.citations().any_expires ? dated : record.citations()).doubtful) {
        const bool is_retired = citation.standing == Standing::retired;
        if (citation.excused || (!code.empty() && citation.code != code) || !wanted(citation.file->path)) continue;
        if (!is_retired && !has(record.config().rules, "unresolved-codes")) continue;
        sites.push_back(
            {citation.file, citation.place, std::string(citation.code), is_retired ? "inactive-ok" : "unresolved-ok"});
    }
    if (!code.empty() && record.remote_of(code)) {
        const auto check = [&](const Evidence& evidence, Findings& out) {
            for (const File& file : record.files()) {
                if (contains(file.facts.mentions.bytes(), code) && wanted(file.path))
                    check_references(evidence, file, out);
            }
        };
        for (const Finding& finding : ask_rules(record, check)) {
            if (finding.rule != "hand-written-urls" || finding.subject != code) continue;
            sites.push_back({record.file(finding.path), finding.place, finding.subject, "url-ok"});
        }
    }
    std::ranges::stable_sort(sites, {}, [](const OpenSite& site) { return std::pair(site.file->path, site.place); });
    return sites;
}

size_t acknowledge(Draft& draft, const Record& record, const Acknowledgement& given, const PathTest& wanted) {
    const std::vector<OpenSite> sites = open_sites(record, given.code, wanted);
    const auto groups = by_path(sites);
    for (const auto& [path, group] : groups) write_excuses(draft, record, group, given, given.whole_file);
    // Where the scanner does not take the comments as they were meant, one for the whole file is the way out.
    const auto still_open = [&] { return by_path(open_sites(draft.refreshed(record), given.code, wanted)); };
    for (const auto& [path, group] : still_open()) write_excuses(draft, record, groups.at(path), given, true);
    for (const auto& [path, group] : still_open()) refuse(path);
    return sites.size();
}

}  // namespace luria
