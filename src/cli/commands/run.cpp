// What the hooks call. It runs on every commit, so it starts no process and reads nothing that it can do without.
#include <unistd.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "cli/session.h"
#include "edit/stage.h"
#include "hooks/earlier.h"
#include "hooks/events.h"
#include "hooks/script.h"
#include "report/report.h"

namespace luria {
namespace {

std::optional<Verdict> news_in(Session& session, const SnapshotPtr& snapshot, const Strings& bases, bool staged) {
    return session.judge().verdict(
        {.snapshot = snapshot, .bases = session.bases(bases, snapshot), .for_hook = true, .staged = staged});
}

bool blocks(const std::optional<Verdict>& verdict) {
    return verdict && verdict->count(Severity::error) > 0;
}

// Empty if there is nothing new.
std::string listing(const Console& console, const std::optional<Verdict>& verdict) {
    if (!verdict || verdict->findings.empty() || (console.quiet() && !blocks(verdict))) return {};
    return text_report(*verdict, {console.colour(), console.quiet()});
}

bool has_stale_views(const Verdict& verdict) {
    return std::ranges::any_of(verdict.findings, [](const Finding& finding) {
        return finding.fixable && (finding.rule == "stale-views" || finding.rule == "orphan-views");
    });
}

// Gives the verdict on `staged` with current views, and stages them only if the commit then passes: git throws away
// the index of a blocked `commit -a`, which would leave the pages in the work tree looking like unstaged edits.
std::optional<Verdict> mend_views(Session& session, const SnapshotPtr& staged, const Strings& parents) {
    FileChanges contents =
        contents_after(stage_views(session.repository(), session.judge(), {.dry_run = true}).changes);
    std::optional<Verdict> verdict = news_in(session, with_changes(staged, std::move(contents)), parents, true);
    if (blocks(verdict)) return verdict;
    const StagedViews done = stage_views(session.repository(), session.judge());
    for (const auto& [path, change] : done.changes) {
        session.console().say(concat("luria-hook staged ", change.after ? "" : "the deletion of ", path));
    }
    for (const std::string& note : done.notes) session.console().remark(note);
    return verdict;
}

int guard_commit(Session& session, std::string_view hook, bool fix) {
    check_index_exists(session.repository());
    const Strings parents = parents_of_next_commit(session.repository());
    const SnapshotPtr staged = session.staged();
    std::optional<Verdict> verdict = news_in(session, staged, parents, true);
    if (fix && blocks(verdict) && has_stale_views(*verdict)) {
        try {
            if (hook != "pre-commit" || !staging_reaches_commit(session.repository())) {
                fail<Refusal>("git takes no staged pages from a hook in a merge, or in a commit of named paths");
            }
            verdict = mend_views(session, staged, parents);
        } catch (const Refusal& refusal) {
            Console::complain(refusal.what());
        }
    }
    Console::print(listing(session.console(), verdict));
    if (!blocks(verdict)) return exit_clean;
    if (verdict->only_reports_stale && !fix) {
        session.console().say(
            "Only reports are stale: they change whenever a warning comes or goes. `luria-hook install --fix`, or "
            "having git ignore the reports folder, ends this.");
    }
    session.console().say(concat("luria-hook blocked the ", hook == "pre-commit" ? "commit" : "merge",
                                 ". To skip the check once, give git --no-verify."));
    return exit_faults;
}

// This writes to standard error, since `git push --porcelain` shares its standard output with the hook.
int guard_push(Session& session, const std::vector<PushedBranch>& branches) {
    int code = exit_clean;
    for (const PushedBranch& branch : branches) {
        try {
            const auto verdict = news_in(session, session.repository().commit(branch.tip), branch.bases, false);
            const std::string text = listing(session.console(), verdict);
            if (text.empty()) continue;
            Console::complain(concat(blocks(verdict) ? "refusing " : "new warnings in ", branch.name, ":"));
            write_all(STDERR_FILENO, text, "standard error");
            if (blocks(verdict)) code = std::max(code, exit_faults);
        } catch (const Error& problem) {
            Console::complain(concat("refusing ", branch.name, ", which cannot be judged: ", problem.what()));
            code = exit_cannot_judge;
        }
    }
    return code;
}

int run(Session& session, const Arguments& arguments) {
    const std::string hook = arguments.get("HOOK");
    const Strings words = arguments.all("ARG");
    std::optional<std::string> input;
    if (!is_commit_hook(hook)) input = isatty(STDIN_FILENO) == 1 ? "" : read_all(STDIN_FILENO, "standard input");

    // First, because it may stage more, as formatters do.
    if (arguments.has("--chain")) {
        // Only the folder counts: pre-commit renames our script when it is installed after us.
        const std::filesystem::path folder = std::filesystem::path(arguments.get("--chain")).parent_path();
        const EarlierOutcome earlier = run_earlier((folder.empty() ? "." : folder) / hook, words, input);
        if (earlier.code != 0 || earlier.nested) return earlier.code;
    }
    // A push over a local path hands the pusher's variables to this hook, so SKIP has no say here.
    if (hook == "pre-receive") {
        session.leave_cache_alone();
        return guard_push(session, branches_being_received(session.repository(), *input));
    }
    if (is_skipped()) return exit_clean;
    if (!input) return guard_commit(session, hook, arguments.has("--fix"));
    return guard_push(session, branches_being_pushed(session.repository(), words.empty() ? "" : words[0], *input));
}

}  // namespace

Command run_command() {
    return {"run",
            Topic::hooks,
            "Do a git hook's work; installed hooks and hook runners call this",
            "luria-hook run pre-commit",
            {{.name = "HOOK", .help = "The hook's name", .choices = hook_names(), .required = true},
             {.name = "ARG", .help = "The arguments that git gave the hook", .repeats = true},
             {"--fix", "Stage stale views instead of blocking, where git allows it"},
             {"--chain", "First run the hook that `install` set aside next to this script", "PATH"}},
            run};
}

}  // namespace luria
