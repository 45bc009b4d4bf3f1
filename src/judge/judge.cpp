#include "judge/judge.h"

#include "base/error.h"
#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "judge/baseline.h"
#include "judge/excerpts.h"
#include "judge/identity.h"
#include "judge/small_change.h"
#include "judge/verdict_cache.h"

namespace luria {
namespace {

void check_rule_names(const Strings& names, const std::vector<Config>& configs) {
    Views known = rule_names();
    known.emplace_back("warning");
    for (const Config& config : configs) known.insert(known.end(), config.rules.begin(), config.rules.end());
    for (const std::string& name : names) {
        if (!has(known, name)) fail("--fail-on: there is no rule `{}`{}", name, suggestion(name, known));
    }
}

bool only_reports_are_stale(const Verdict& verdict) {
    return verdict.count(Severity::error) > 0 && std::ranges::all_of(verdict.findings, [](const Finding& finding) {
               const std::string_view name = file_name(finding.path);
               const bool is_report = name == pending_report_name || name == reference_report_name;
               return finding.severity != Severity::error || (finding.rule == "stale-views" && is_report);
           });
}

// A finding is costly to move, so it is moved once.
void sort_findings(std::vector<Finding>& findings) {
    std::vector<Finding*> order;
    order.reserve(findings.size());
    for (Finding& finding : findings) order.push_back(&finding);
    std::ranges::stable_sort(order, [](const Finding* a, const Finding* b) {
        return std::tie(a->path, a->place.line, a->place.column, a->rule) <
               std::tie(b->path, b->place.line, b->place.column, b->rule);
    });
    std::vector<Finding> sorted;
    sorted.reserve(findings.size());
    for (Finding* finding : order) sorted.push_back(std::move(*finding));
    findings = std::move(sorted);
}

void speak_of_the_index(std::vector<Finding>& findings) {
    for (Finding& finding : findings) {
        if (finding.remedy.ends_with("luria-hook index")) finding.remedy += " --staged";
    }
}

TreeCache trees_in(const Cache& cache) {
    if (!cache.is_on()) return {};
    constexpr size_t kept = 3;
    return {[cache](auto file, auto key) {
                return cache.read({concat("config ", file), kept}, key);
            },
            [cache](auto file, auto key, auto content) {
                cache.write({concat("config ", file), kept}, key, content);
            }};
}

}  // namespace

Judge::Judge(RecordSearch search, Cache cache, Timings& timings)
    : search_(std::move(search)), cache_(cache), trees_(trees_in(cache)), store_(std::move(cache)), timings_(timings) {}

Records Judge::records(const SnapshotPtr& snapshot) {
    Records records;
    for (Config& config : load_configs(*snapshot, search_, trees_)) {
        records.push_back(std::make_unique<const Record>(std::move(config), snapshot, store_, timings_));
    }
    return records;
}

const Record& Judge::keep_record(Config config, const SnapshotPtr& snapshot) {
    if (last_record_ && &last_record_->snapshot() == snapshot.get() && last_record_->config().root == config.root)
        return *last_record_;
    last_views_ = {};
    last_record_.reset();
    last_record_ = std::make_unique<const Record>(std::move(config), snapshot, store_, timings_);
    return *last_record_;
}

Verdict Judge::judge(std::vector<Config> configs, const SnapshotPtr& snapshot, const Terms& terms) {
    Verdict verdict;
    for (Config& config : configs) {
        const Record& record = keep_record(std::move(config), snapshot);
        last_views_ = render_views_to_judge(record);
        timings_.lap("views");
        apply_rules(record, last_views_, terms, verdict);
        timings_.lap("rules");
    }
    sort_findings(verdict.findings);
    return verdict;
}

Verdict Judge::recall_or_judge(std::vector<Config> configs, const SnapshotPtr& snapshot, const Terms& terms,
                               bool excerpts) {
    const std::string identity = cache_.is_on() ? identity_of(configs, *snapshot) : "";
    const std::string key =
        packed(Strings{identity, terms.today.date(), packed(terms.fail_on), excerpts ? "excerpts" : ""});
    std::optional<Verdict> known = identity.empty() ? std::nullopt : recall_verdict(cache_, key);
    timings_.lap("recall");
    if (known) return std::move(*known);
    Verdict verdict = judge(std::move(configs), snapshot, terms);
    if (excerpts) add_excerpts(verdict.findings, *snapshot);
    timings_.lap("findings");
    if (!identity.empty()) keep_verdict(cache_, key, verdict);
    timings_.lap("keep");
    return verdict;
}

bool Judge::keeps_verdict(const std::vector<Config>& configs, const Snapshot& before, const SnapshotPtr& after,
                          const Terms& terms) {
    const std::optional<std::vector<SmallChange>> changes = as_small_changes(configs, before, *after, store_);
    if (!changes) return false;
    // A config file that comes or goes brings a record with it.
    if (!changes->front().come_or_gone.empty() &&
        !std::ranges::equal(configs, load_configs(before, search_, trees_), {}, &Config::file, &Config::file)) {
        return false;
    }
    for (size_t at = 0; at < configs.size(); ++at) {
        if ((*changes)[at].is_empty()) continue;
        if (may_matter(keep_record(configs[at], after), (*changes)[at], terms)) return false;
    }
    return true;
}

std::optional<Verdict> Judge::verdict(const Question& question) {
    timings_.lap("list");
    std::vector<Config> configs = load_configs(*question.snapshot, search_, trees_);
    timings_.lap("config");
    if (configs.empty()) return std::nullopt;
    check_rule_names(question.fail_on, configs);
    const bool has_bases = !question.bases.empty();
    const bool blocks_all = question.for_hook && std::ranges::any_of(configs, &Config::blocks_all);

    const Terms terms{now(), question.fail_on};
    std::vector<SnapshotPtr> bases(question.bases.size());
    if (question.for_hook && has_bases && !blocks_all) {
        try {
            bases.front() = question.bases.front()();
            const bool same = keeps_verdict(configs, *bases.front(), question.snapshot, terms);
            timings_.lap("compare");
            if (same) return Verdict();
        } catch (const Error&) {
            // Whatever cannot be read is met again below, where it is clear whose fault it is.
        }
    }

    Verdict verdict =
        recall_or_judge(std::move(configs), question.snapshot, terms, question.wants_excerpts && !has_bases);
    std::vector<Judged> earlier;
    for (size_t at = 0; at < bases.size() && !verdict.findings.empty(); ++at) {
        try {
            if (!bases[at]) bases[at] = question.bases[at]();
            earlier.push_back(
                {bases[at],
                 recall_or_judge(load_configs(*bases[at], search_, trees_), bases[at], terms, false).findings});
        } catch (const Error& problem) {
            verdict.notes.push_back(
                concat("every finding counts as new, since the base cannot be judged: ", problem.what()));
        }
        if (blocks_all && !earlier.empty()) {
            std::erase_if(earlier.back().findings, [](const Finding& old) { return old.severity == Severity::error; });
        }
    }
    remove_old_findings(verdict, *question.snapshot, earlier);
    if (question.wants_excerpts && has_bases) add_excerpts(verdict.findings, *question.snapshot);
    if (question.staged) speak_of_the_index(verdict.findings);
    verdict.only_reports_stale = only_reports_are_stale(verdict);
    timings_.lap("findings");
    return verdict;
}

void fail_for_no_record() {
    fail(
        "no record here: there is no luria.yaml, luria.toml, record/decisions.d or folder of ADRs; `luria-hook init` "
        "starts one");
}

}  // namespace luria
