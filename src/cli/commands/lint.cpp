#include "base/error.h"
#include "cli/session.h"
#include "report/report.h"

namespace luria {
namespace {

SnapshotPtr snapshot_to_judge(Session& session, const Arguments& arguments) {
    if (arguments.has("--rev")) return session.repository().commit(arguments.get("--rev"));
    return arguments.has("--staged") ? session.staged() : session.repository().work_tree();
}

int lint(Session& session, const Arguments& arguments) {
    const Repository& repository = session.repository();
    const std::string format = arguments.get("--format", "text");
    Question question{.snapshot = snapshot_to_judge(session, arguments),
                      .fail_on = arguments.all("--fail-on"),
                      .staged = arguments.has("--staged"),
                      .wants_excerpts = format != "json" && format != "gitlab"};
    for (const std::string& base : arguments.all("--base")) {
        if (!repository.resolve(base)) fail("--base: `{}` names no commit", base);
    }
    question.bases = session.bases(arguments.all("--base"), question.snapshot);
    const std::optional<Verdict> verdict = session.judge().verdict(question);
    if (!verdict) session.fail_to_find_record();
    Console::print(report(*verdict, format, {session.console().colour(), session.console().quiet()}));
    return verdict->count(Severity::error) > 0 ? exit_faults : exit_clean;
}

}  // namespace

Command lint_command() {
    return {"lint",
            Topic::checking,
            "Judge the record in the work tree, the index or a commit",
            "luria-hook lint --staged --base HEAD",
            {{"--staged", "Judge what is about to be committed"},
             {.name = "--rev", .help = "Judge this commit", .value = "REV", .excludes = "--staged"},
             {.name = "--base", .help = "Report only what this commit does not have", .value = "REV", .repeats = true},
             fail_on_parameter(),
             {"--format", "How to print the findings", "FORMAT", format_names()}},
            lint};
}

}  // namespace luria
