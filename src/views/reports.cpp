// The two reports and the README's badges. Their prose holds no totals, so it changes only when the facts do.
#include <fmt/core.h>

#include <map>
#include <set>

#include "base/paths.h"
#include "base/unicode.h"
#include "record/reliance.h"
#include "views/render.h"

namespace luria {
namespace {

struct Pending {
    const Document* document;
    std::string since;
    size_t dependents = 0;
    size_t cited = 0;
    size_t unexcused = 0;
};

bool shows_reliance(const Record& record) {
    return !record.config().relations.reliance.empty();
}

std::vector<Pending> pending_documents(const Record& record) {
    std::vector<Pending> rows;
    Lookup<size_t> row_of;
    const std::vector<uint32_t> dependents = count_dependents(record);
    for (const Document& document : record.documents()) {
        if (!document.undecided) continue;
        const auto date = parse_moment(document.date);
        row_of.emplace(document.code, rows.size());
        rows.push_back({&document, date ? date->date() : "undated", dependents[record.index_of(document)]});
    }
    for (const Citation& citation : record.citations().doubtful) {
        const auto found = row_of.find(citation.code);
        if (found == row_of.end()) continue;
        ++rows[found->second].cited;
        if (!citation.excused) ++rows[found->second].unexcused;
    }
    std::ranges::stable_sort(rows, [](const Pending& a, const Pending& b) {
        return std::tie(b.dependents, a.since, b.cited, a.document->code) <
               std::tie(a.dependents, b.since, a.cited, b.document->code);
    });
    return rows;
}

std::string pending_table(const Record& record, const std::vector<Pending>& rows, std::string_view folder) {
    const bool ranked = shows_reliance(record);
    std::string table = concat("| Open since | Status | Code | ", ranked ? "Relied on | " : "",
                               "Cited | Unack. | Title |\n|---|---|---|", ranked ? "--:|" : "", "--:|--:|---|\n");
    for (const Pending& row : rows) {
        const Document& document = *row.document;
        table += fmt::format("| {} | {} | {} | {}{} | {} | {} |\n", row.since, document.status,
                             file_link(document.code, document, folder),
                             ranked ? std::to_string(row.dependents) + " | " : "", row.cited, row.unexcused,
                             cell(document.title));
    }
    return table;
}

std::string pending_report(const Record& record, std::string_view folder) {
    std::string text = concat(
        stamp("the documents"),
        "\n\n# Undecided documents\n\n"
        "These are `Proposed` or `Deferred`, the oldest first. One that is cited often may have been decided in\n"
        "practice. `Unack.` counts the citations that no `inactive-ok:` comment explains.\n");
    if (shows_reliance(record))
        text += "`Relied on` counts the documents that depend on one, and ranks it before its age.\n";
    const std::vector<Pending> rows = pending_documents(record);
    if (rows.empty()) return text + "\nThere are none.\n";
    std::map<const Scheme*, std::vector<Pending>> by_scheme;
    for (const Pending& row : rows) by_scheme[row.document->scheme].push_back(row);
    if (by_scheme.size() == 1 || !record.config().conventions.value_pages)
        return concat(text, "\n", pending_table(record, rows, folder));
    for (const auto& [scheme, own] : by_scheme) {
        text += fmt::format("\n## {}s\n\n{} of the {}.\n\n{}", scheme->prefix, own.size(), rows.size(),
                            pending_table(record, own, folder));
    }
    return text;
}

class ReferenceReport {
public:
    ReferenceReport(const Record& record, std::string_view folder, bool line_numbers)
        : record_(record), folder_(folder), line_numbers_(line_numbers) {}

    [[nodiscard]] std::string text() const {
        std::string page = concat(stamp("the files that it lists"), "\n\n# Citations to look at\n");
        add_section(page, "Documents that are not in force",
                    "Cite the successor, or explain the citation with an `inactive-ok:` comment.",
                    cited(Standing::retired));
        add_section(page, "Codes that name no document",
                    "Correct the code, or explain it with an `unresolved-ok:` comment.", cited(Standing::unresolved));
        if (record_.config().conventions.cites_temporary) {
            add_section(page, "Temporary codes this record does not mint",
                        "They may belong to a branch that has not been merged.", cited(Standing::foreign_temporary));
        }
        add_section(page, "Files that are not checked", "These carry `unlinted-file:`.", unlinted());
        add_section(page, "Directives that excuse nothing", "Correct them or remove them.", stale_directives());
        return page;
    }

private:
    static void add_section(std::string& page, std::string_view title, std::string_view advice, std::string_view list) {
        append(page, "\n## ", title, "\n\n");
        append(page, list.empty() ? "There are none.\n" : concat(advice, "\n", list));
    }

    [[nodiscard]] std::string site(const File& file, uint32_t line) const {
        std::string name(inside(file.path, is_below(file.path, record_.config().root) ? record_.config().root : ""));
        if (line_numbers_) append(name, ":", std::to_string(line));
        return concat("- [", code_span(name), "](", link_target(relative_path(file.path, folder_)), ")");
    }

    [[nodiscard]] std::string cited(Standing standing) const {
        std::map<std::string_view, std::vector<const Citation*>> by_code;
        for (const Citation& citation : record_.citations().doubtful) {
            if (citation.standing != standing || citation.excused) continue;
            std::vector<const Citation*>& sites = by_code[citation.code];
            if (line_numbers_ || sites.empty() || sites.back()->file != citation.file) sites.push_back(&citation);
        }
        std::string list;
        for (const auto& [code, sites] : by_code) {
            if (const Document* document = sites.front()->document) {
                append(list, "\n### ", file_link(code, *document, folder_), " — ", cell(document->status), "\n\n");
            } else {
                append(list, "\n### ", cell(code), standing == Standing::foreign_temporary ? " — not minted here" : "",
                       "\n\n");
            }
            for (const Citation* citation : sites) append(list, site(*citation->file, citation->place.line), "\n");
        }
        return list;
    }

    [[nodiscard]] std::string unlinted() const {
        std::string list;
        for (const File& file : record_.files()) {
            if (file.citing && file.facts.unlinted.line != 0) append(list, site(file, file.facts.unlinted.line), "\n");
        }
        return list.empty() ? list : "\n" + list;
    }

    [[nodiscard]] std::string stale_directives() const {
        std::string list;
        for (const StaleDirective& stale : record_.citations().stale) {
            const std::string said = concat(stale.directive.name, ": ", join(stale.directive.arguments, ", "));
            append(list, site(*stale.file, stale.directive.place.line), ": ", code_span(trim(said)), "\n");
        }
        return list.empty() ? list : "\n" + list;
    }

    const Record& record_;
    std::string_view folder_;
    bool line_numbers_;
};

std::string badge(const Config& config, std::string_view label, size_t count, std::string_view report) {
    return fmt::format("[![{0}: {1}](https://img.shields.io/badge/{2}-{1}-{3})]({4})\n", label, count,
                       replace_all(label, " ", "%20"), count == 0 ? "brightgreen" : "orange",
                       link_target(relative_path(join_path(config.reports, report), config.root)));
}

}  // namespace

std::vector<Page> render_reports(const Record& record, std::string_view folder, bool line_numbers) {
    std::vector<Page> pages;
    pages.emplace_back(join_path(folder, pending_report_name), pending_report(record, folder));
    pages.emplace_back(join_path(folder, reference_report_name), ReferenceReport(record, folder, line_numbers).text());
    return pages;
}

std::vector<Page> render_badges(const Record& record) {
    constexpr std::string_view region = "badges";
    const Config& config = record.config();
    const File* readme = record.file(config.path(index_name));
    std::vector<Page> pages;
    if (!readme ||
        std::ranges::none_of(readme->facts.regions, [&](const Region& found) { return found.name == region; }))
        return pages;
    std::set<std::string_view> retired;
    for (const Citation& citation : record.citations().doubtful) {
        if (citation.standing == Standing::retired && !citation.excused) retired.insert(citation.code);
    }
    pages.emplace_back(
        std::string(readme->path),
        concat("\n",
               badge(config, "needs decision", std::ranges::count_if(record.documents(), &Document::undecided),
                     pending_report_name),
               badge(config, "cited, not in force", retired.size(), reference_report_name)),
        region);
    return pages;
}

}  // namespace luria
