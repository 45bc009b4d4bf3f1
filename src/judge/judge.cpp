#include "judge/judge.h"

#include "base/error.h"
#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "judge/baseline.h"
#include "judge/excerpts.h"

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

void speak_of_the_index(std::vector<Finding>& findings) {
    for (Finding& finding : findings) {
        if (finding.remedy.ends_with("luria-hook index")) finding.remedy += " --staged";
    }
}

// What these say of paths cannot be seen in any file's facts.
bool governs_paths(std::string_view path) {
    return file_name(path) == ".gitignore" || file_name(path) == ".gitattributes";
}

TreeCache trees_in(const Cache& cache) {
    if (!cache.is_on()) return {};
    return {[cache](auto file, auto key) { return cache.read(concat("config ", file), key); },
            [cache](auto file, auto key, auto content) { cache.write(concat("config ", file), key, content); }};
}

}  // namespace

Judge::Judge(RecordSearch search, Cache cache, Timings& timings)
    : search_(std::move(search)), trees_(trees_in(cache)), store_(std::move(cache)), timings_(timings) {}

Records Judge::records(const SnapshotPtr& snapshot) {
    Records records;
    for (Config& config : load_configs(*snapshot, search_, trees_)) {
        records.push_back(std::make_unique<const Record>(std::move(config), snapshot, store_, timings_));
    }
    return records;
}

Verdict Judge::judge(std::vector<Config> configs, const SnapshotPtr& snapshot, const Terms& terms) {
    Verdict verdict;
    for (Config& config : configs) {
        const Record record(std::move(config), snapshot, store_, timings_);
        const Pages views = render_views_to_judge(record);
        timings_.lap("views");
        apply_rules(record, views, terms, verdict);
        timings_.lap("rules");
    }
    std::ranges::stable_sort(verdict.findings, [](const Finding& a, const Finding& b) {
        return std::tie(a.path, a.place.line, a.place.column, a.rule) <
               std::tie(b.path, b.place.line, b.place.column, b.rule);
    });
    return verdict;
}

// Rules see nothing but the config, the list of paths and each file's facts. So if an edit changes none of those,
// it adds no finding, and its cost does not depend on the size of the record.
bool Judge::means_the_same(const std::vector<Config>& configs, const Snapshot& before, const Snapshot& after) {
    std::vector<Entry> old_entries;
    std::vector<Entry> new_entries;
    for (const auto& [old_entry, new_entry] : differences(before, after)) {
        if (!old_entry || !new_entry || !old_entry->is_file() || !new_entry->is_file()) return false;
        const auto reads_it = [path = new_entry->path](const Config& config) { return has(config.inputs, path); };
        if (governs_paths(new_entry->path) || std::ranges::any_of(configs, reads_it)) return false;
        old_entries.push_back(*old_entry);
        new_entries.push_back(*new_entry);
    }
    return std::ranges::all_of(configs, [&](const Config& config) {
        const auto read = [&](const Snapshot& snapshot, const std::vector<Entry>& entries) {
            std::vector<File> files = select_files(config, entries);
            std::vector<File> targets;
            for (const Entry& entry : entries) {
                if (is_markdown(entry.path) && !std::ranges::binary_search(files, entry.path, {}, &File::path)) {
                    targets.push_back(as_link_target(entry));
                }
            }
            files.insert(files.end(), targets.begin(), targets.end());
            store_.fill(files, snapshot, Lexicon(config), config.root);
            return files;
        };
        return std::ranges::equal(read(before, old_entries), read(after, new_entries), same_meaning, &File::facts,
                                  &File::facts);
    });
}

std::optional<Verdict> Judge::verdict(const Question& question) {
    timings_.lap("list");
    const std::vector<Config> configs = load_configs(*question.snapshot, search_, trees_);
    timings_.lap("config");
    if (configs.empty()) return std::nullopt;
    check_rule_names(question.fail_on, configs);
    const bool has_bases = !question.bases.empty();
    const bool blocks_all = question.for_hook && std::ranges::any_of(configs, &Config::blocks_all);

    std::vector<SnapshotPtr> bases(question.bases.size());
    if (question.for_hook && has_bases && !blocks_all) {
        try {
            bases.front() = question.bases.front()();
            const bool same = means_the_same(configs, *bases.front(), *question.snapshot);
            timings_.lap("compare");
            if (same) return Verdict();
        } catch (const Error&) {
            // Whatever cannot be read is met again below, where it is clear whose fault it is.
        }
    }

    const Terms terms{now(), question.fail_on};
    Verdict verdict = judge(configs, question.snapshot, terms);
    std::vector<Judged> earlier;
    for (size_t at = 0; at < bases.size() && !verdict.findings.empty(); ++at) {
        try {
            if (!bases[at]) bases[at] = question.bases[at]();
            earlier.push_back({bases[at], judge(load_configs(*bases[at], search_, trees_), bases[at], terms).findings});
        } catch (const Error& problem) {
            verdict.notes.push_back(
                concat("every finding counts as new, since the base cannot be judged: ", problem.what()));
        }
        if (blocks_all && !earlier.empty()) {
            std::erase_if(earlier.back().findings, [](const Finding& old) { return old.severity == Severity::error; });
        }
    }
    remove_old_findings(verdict, *question.snapshot, earlier);
    if (question.wants_excerpts) add_excerpts(verdict.findings, *question.snapshot);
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
