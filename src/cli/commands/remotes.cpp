#include <unistd.h>

#include <cmath>
#include <cstdio>

#include "base/paths.h"
#include "cli/editing.h"
#include "remote/lock_file.h"
#include "remote/wording.h"

namespace luria {
namespace {

Seconds timeout_of(const Arguments& arguments) {
    constexpr double a_day = 86'400;
    const std::string typed = arguments.get("--timeout", "15");
    char* end = nullptr;
    const double seconds = std::strtod(typed.c_str(), &end);
    if (*end != '\0' || std::isnan(seconds) || seconds <= 0 || seconds > a_day) {
        fail("--timeout: `{}` is not a number of seconds, above 0 and up to {}", typed, a_day);
    }
    return Seconds(seconds);
}

// Whether every remote could be listed.
bool refresh(Editing& editing, Session& session, const Network& network) {
    const Console& console = session.console();
    const std::vector<Config> configs = load_configs(*editing.snapshot(), session.record_search());
    if (configs.empty()) session.fail_to_find_record();
    bool complete = true;
    std::map<std::string, std::map<std::string, DocumentFiles>> by_lock_file;
    const std::vector<Listing> listings = list_remotes(configs, network);
    if (listings.empty()) console.remark("nothing to refresh: no remote has `repo` without `uid` or `url`");
    for (const auto& [config, remote, folder, files, failure] : listings) {
        const std::string name = fmt::format("{} ({})", remote->prefix, remote->repo);
        if (!failure.empty()) {
            Console::complain(
                fmt::format("{}: cannot list {}, which keeps its entries: {}", config->file, name, failure));
            complete = false;
            continue;
        }
        by_lock_file[config->lock_file][remote->prefix] = files;
        console.remark(fmt::format("{}: {} in {}", name, count_of(files.size(), "document"), folder));
        if (join_path("", folder) != join_path("", remote->dir)) {
            console.remark(fmt::format("{}: its URLs are built from `dir`, so set that to {}", name, folder));
        }
    }
    for (const auto& [path, remotes] : by_lock_file) {
        editing.write(path, with_entries(path, editing.find(path).value_or(""), remotes));
    }
    if (!by_lock_file.empty()) editing.write_out(Editing::Voice::errors);
    session.timings().lap("refresh");
    return complete;
}

std::vector<Diagnosis> check(const std::vector<CitedCode>& cited, const Network& network, const Console& console) {
    std::vector<Target> targets;
    for (const CitedCode& one : cited) {
        targets.push_back(target_for(*one.record->remote_of(one.code), one.url, network));
        targets.back().user_agent = one.record->config().user_agent;
    }
    if (console.quiet() || isatty(STDERR_FILENO) != 1) return probe(targets, network);
    const auto show = [](const std::string& line) { static_cast<void>(std::fputs(line.c_str(), stderr)); };
    auto found =
        probe(targets, network, [&](size_t done, size_t all) { show(fmt::format("\r{} of {} URLs", done, all)); });
    show(concat("\r", std::string(32, ' '), "\r"));
    return found;
}

int remotes(Session& session, const Arguments& arguments) {
    const bool checks = arguments.has("--check");
    const bool refreshes = arguments.has("--refresh");
    if (arguments.has("--strict") && !checks) fail("--strict needs --check");
    const Seconds timeout = timeout_of(arguments);
    const bool as_json = arguments.get("--format") == "json";
    const Console& console = session.console();
    if (arguments.has("--dry-run")) session.leave_cache_alone();

    SnapshotPtr snapshot;
    bool complete = true;
    if (refreshes) {
        Editing editing(session, arguments);
        complete = refresh(editing, session, Network(timeout));
        snapshot = editing.snapshot();
    }
    if (refreshes && !checks) return complete ? exit_clean : exit_cannot_judge;

    const Records records = session.records(snapshot ? snapshot : session.repository().work_tree());
    const std::vector<CitedCode> cited = cited_remote_codes(records);
    if (!checks) {
        Console::print(as_json ? citations_as_json(cited) : citations_as_text(cited));
        if (cited.empty()) console.remark("the record cites no remote");
        return exit_clean;
    }
    const std::vector<Diagnosis> found = check(cited, Network(timeout), console);
    session.timings().lap("probes");
    Console::print(as_json ? probes_as_json(cited, found) : probes_as_text(cited, found, console.quiet()));
    if (!complete) return exit_cannot_judge;
    const bool any_broken = std::ranges::count(found, Health::broken, &Diagnosis::health) > 0;
    return arguments.has("--strict") && any_broken ? exit_faults : exit_clean;
}

}  // namespace

Command remotes_command() {
    return {"remotes",
            Topic::checking,
            "List the citations of other projects' documents, or probe their URLs",
            "luria-hook remotes --check --strict",
            {{"--check", "Ask for each URL, and report those that are broken or in doubt"},
             {"--strict", "Exit 1 if a URL is broken"},
             {"--refresh", "Write the file names of GitHub remotes into remotes.lock.json"},
             {"--timeout", "The longest that one probe may take (default 15)", "SECONDS"},
             {"--format", "How to print the list", "FORMAT", {"text", "json"}},
             dry_run_parameter()},
            remotes};
}

}  // namespace luria
