#include <fcntl.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "cli/session.h"
#include "cli/touched.h"
#include "edit/work_folder.h"
#include "hooks/ci_event.h"
#include "report/report.h"

namespace luria {
namespace {

constexpr size_t max_summary_size = 1'000'000;  // GitHub drops one of over 1 MiB
constexpr const char* summary_variable = "GITHUB_STEP_SUMMARY";

bool is_on_github() {
    return !has(Views{"", "false"}, environment("GITHUB_ACTIONS"));
}

// The runner names a file in a variable, and other commands of the step may have written to it.
void append_for_runner(const char* variable, std::string_view text) {
    const std::string path = environment(variable);
    if (path.empty()) return;
    const Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
    if (!file) fail_from_errno(path, "open");
    write_all(file.get(), text, path);
}

SummaryOptions summary_options(const std::string& head, const CiBases& bases) {
    SummaryOptions options{.fetch_problem = bases.fetch_failed ? bases.problem : "", .room = max_summary_size};
    std::error_code absent;
    const size_t taken = std::filesystem::file_size(environment(summary_variable), absent);
    if (!absent) options.room -= std::min(options.room, taken);
    const std::string server = environment("GITHUB_SERVER_URL");
    const std::string name = environment("GITHUB_REPOSITORY");
    if (!server.empty() && !name.empty()) options.file_url = fmt::format("{}/{}/blob/{}/", server, name, head);
    return options;
}

TouchedDecisions touched_by(Session& session, const Question& question) {
    if (question.bases.empty() || environment(summary_variable).empty()) return {};
    try {
        const SnapshotPtr base = question.bases.front()();
        return touched_decisions(
            *base, [&] { return session.judge().records(base); }, session.records(question.snapshot));
    } catch (const Error&) {
        return {};  // a base that cannot be read is not this change's fault
    }
}

// The change itself could have made a folder on the way a symlink.
void refuse_symlinks(const Repository& repository, const std::string& path) {
    const std::string& top = repository.work_folder();
    if (top.empty() || !is_below(path, top) || !is_safe_path(inside(path, top))) return;
    static_cast<void>(WorkFolder(top).read(inside(path, top)));
}

// These have the old findings too: both services compare reports themselves, and take what is left out as mended.
void write_reports(Session& session, const Arguments& arguments, Question question) {
    question.bases.clear();
    std::optional<Verdict> everything;
    for (const auto& [option, format] : {std::pair("--sarif", "sarif"), std::pair("--code-quality", "gitlab")}) {
        if (!arguments.has(option)) continue;
        const std::string path = std::filesystem::absolute(arguments.get(option)).lexically_normal();
        if (is_below(path, "/dev") && !is_below(path, "/dev/shm"))
            fail("{} takes a file; --format {} prints it", option, format);
        refuse_symlinks(session.repository(), path);
        if (!everything) everything = session.judge().verdict(question);
        create_folders(std::string(folder_of(path)));
        write_atomically(path, report(everything.value(), format, {}));
    }
}

int judge_head(Session& session, const Arguments& arguments) {
    const Repository& repository = session.repository();
    const Console& console = session.console();
    const std::optional<std::string> head = repository.resolve("HEAD");
    if (!head) fail("HEAD names no commit; `ci` judges the commit that is checked out");
    const CiBases bases = find_ci_bases(repository, *head, !arguments.has("--all"));
    session.timings().lap("fetch");
    if (!bases.problem.empty()) {
        console.remark(
            concat(bases.commits.empty() ? "Every error counts, since there is no base: " : "One base is missing: ",
                   bases.problem));
    }
    const SnapshotPtr snapshot = repository.commit(*head);
    const Question question{
        .snapshot = snapshot, .bases = session.bases(bases.commits, snapshot), .fail_on = arguments.all("--fail-on")};
    const std::optional<Verdict> verdict = session.judge().verdict(question);
    if (!verdict) session.fail_to_find_record();

    const std::string format = arguments.get("--format", "text");
    Console::print(report(*verdict, format, {.colour = console.colour(), .quiet = console.quiet(), .folds = false}));
    write_reports(session, arguments, question);
    const size_t errors = verdict->count(Severity::error);
    if (is_on_github()) {
        if (format == "text") Console::print(annotations(*verdict));
        append_for_runner("GITHUB_OUTPUT",
                          fmt::format("errors={}\nwarnings={}\n", errors, verdict->count(Severity::warning)));
        append_for_runner(summary_variable,
                          step_summary(*verdict, touched_by(session, question), summary_options(*head, bases)));
    }
    return errors > 0 ? exit_faults : exit_clean;
}

int ci(Session& session, const Arguments& arguments) {
    session.leave_cache_alone();  // the checkout is thrown away, and in a container it belongs to another user
    try {
        return judge_head(session, arguments);
    } catch (const Error& problem) {
        if (!is_on_github()) throw;
        if (arguments.get("--format", "text") == "text") Console::print(failure_annotation(problem.what()));
        append_for_runner(summary_variable, failure_summary(problem.what()));
        throw;
    }
}

}  // namespace

Command ci_command() {
    return {"ci",
            Topic::checking,
            "Judge HEAD in a CI job, and fail on the errors that the change adds",
            "luria-hook ci --fail-on retired-citations",
            {{"--all", "Ignore the base, and fail on old errors too"},
             fail_on_parameter(),
             {"--format", "How to print the findings", "FORMAT", format_names()},
             {"--sarif", "Also write every finding, old ones too, to this file as SARIF", "PATH"},
             {"--code-quality", "The same as GitLab's Code Quality report", "PATH"}},
            ci};
}

}  // namespace luria
