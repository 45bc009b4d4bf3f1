#include "rules/rules.h"

#include <map>
#include <set>

#include "base/pmap.h"
#include "catalogue/catalogue.h"
#include "record/targets.h"
#include "rules/checks.h"

namespace luria {
namespace {

void check_text(const Evidence& evidence, const File& file, Findings& out) {
    check_references(evidence, file, out);
    check_links(evidence, file, out);
    check_directives(evidence, file, out);
}

Findings check_file(const Evidence& evidence, const File& file) {
    Findings out;
    if (file.role == Role::page) return out;
    if (file.document) check_document(evidence, *file.document, out);
    if (file.role == Role::entry) check_entry(evidence, file, out);
    check_text(evidence, file, out);
    return out;
}

// A baseline counts the rows of Python Luria's report, which has one for all the citations of a code.
size_t rows_of(const std::vector<Finding>& findings, std::string_view rule) {
    const bool by_code = rule == "retired-citations" || rule == "unresolved-codes" || rule == "foreign-temp-codes";
    std::set<std::string_view> codes;
    size_t rows = 0;
    for (const Finding& finding : findings) {
        if (finding.rule == rule && (!by_code || codes.insert(finding.subject).second)) ++rows;
    }
    return rows;
}

Strings failing_rules(const Config& config, const Terms& terms, const std::vector<Finding>& findings, Strings& notes) {
    Strings failing = has(terms.fail_on, "warning") ? config.rules : terms.fail_on;
    failing.insert(failing.end(), config.fail_on.begin(), config.fail_on.end());
    if (config.conventions.strict_anchors) failing.emplace_back("broken-anchors");
    std::erase(failing, "acknowledged-uniformity");
    for (const auto& [rule, allowed] : config.baseline) {
        const size_t rows = rows_of(findings, rule);
        if (std::cmp_greater(rows, allowed)) {
            failing.push_back(rule);
            notes.push_back(fmt::format("{}: {} is above the baseline of {}", rule, rows, allowed));
        } else if (std::cmp_less(rows, allowed) && has(config.rules, rule)) {
            notes.push_back(fmt::format("{}: the baseline of {} can be lowered to {}", rule, allowed, rows));
        }
    }
    return failing;
}

}  // namespace

std::vector<Directive> Evidence::directives(const File& file, std::string_view name) const {
    std::vector<Directive> found;
    for (const Directive& directive : file.facts.directives) {
        if (directive.name == name && !has_expired(directive, today)) found.push_back(directive);
    }
    return found;
}

std::string_view Evidence::config_path() const {
    return config().file.empty() ? config().schemes.front().dir : config().file;
}

Place place_of(const File& file, std::string_view field) {
    const auto written = file.facts.field(field);
    return written ? written->place : Place{1, 1, 0};
}

bool may_matter(const Record& record, const File& excerpt, const Terms& terms) {
    if (const File* whole = record.file(excerpt.path)) {
        if (must_link_pages(record, *whole) || (whole->document && must_discuss_relations(*whole->document)) ||
            contains(whole->facts.directives.bytes(), "mention-ok")) {
            return true;
        }
    }
    // In the frontmatter, one mention can decide whether the others may be linked.
    if (std::ranges::any_of(excerpt.facts.mentions, [](const Mention& each) { return each.is(Mention::in_header); }))
        return true;
    // No page is rendered. A link to one that is not committed then counts as broken, which errs on the safe side.
    const Pages no_views;
    const Strings targets = fragment_targets_of(record, {&excerpt, 1});
    const Anchors anchors(record, no_views, targets);
    if (!std::ranges::all_of(targets, [&](const std::string& path) { return anchors.of(path); })) return true;
    const Citations account = account_for_citations(record, excerpt, std::nullopt);
    const Evidence evidence{record, no_views, account, anchors, terms.today};
    Findings found;
    check_text(evidence, excerpt, found);
    return !account.doubtful.empty() || !found.take().empty();
}

void apply_rules(const Record& record, const Pages& views, const Terms& terms, Verdict& verdict) {
    const Config& config = record.config();
    const Citations dated = record.citations().any_expires ? account_for_citations(record, terms.today) : Citations();
    const Anchors anchors(record, views);
    const Evidence evidence{record, views, record.citations().any_expires ? dated : record.citations(), anchors,
                            terms.today};

    Findings all;
    const auto check = [&](const File& file) { return check_file(evidence, file); };
    for (Findings& part : pmap(check, record.files(), {.items_per_thread = 256})) all.add_all(std::move(part));
    for (const auto family :
         {check_citations, check_schemes, check_views, check_indexes, check_config, check_relations}) {
        family(evidence, all);
    }

    std::vector<Finding> findings = all.take();
    std::erase_if(findings, [&](const Finding& finding) {
        return !has(config.rules, finding.rule) || has(config.muted, finding.rule);
    });
    const Strings failing = failing_rules(config, terms, findings, verdict.notes);
    for (Finding& finding : findings) {
        if (has(failing, finding.rule)) finding.severity = Severity::error;
        if (const Rule* rule = finding.remedy.empty() ? find_rule(finding.rule) : nullptr)
            finding.remedy = rule->remedy;
    }
    std::ranges::move(findings, std::back_inserter(verdict.findings));
    verdict.unchecked.insert(verdict.unchecked.end(), config.unchecked.begin(), config.unchecked.end());
    if (!views.ours && config.views == ViewPolicy::automatic) {
        verdict.notes.emplace_back(
            "the views are not judged: Python Luria writes them (`luria-hook index --force` takes them over)");
    }
}

}  // namespace luria
