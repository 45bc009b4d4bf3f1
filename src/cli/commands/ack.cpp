#include "edit/ack.h"

#include "base/error.h"
#include "base/unicode.h"
#include "cli/editing.h"

namespace luria {
namespace {

int list_candidates(Session& session) {
    std::string text;
    for (const auto& record : session.records(session.repository().work_tree())) {
        for (const OpenSite& site : open_sites(*record, "", [](std::string_view /*path*/) { return true; })) {
            text += printable(fmt::format("{}:{}: {} needs {}", site.file->path, site.place.line, site.code,
                                          site.directive)) +
                    "\n";
        }
    }
    Console::print(text);
    if (text.empty()) session.console().say("no citation needs an excuse");
    return exit_clean;
}

int ack(Session& session, const Arguments& arguments) {
    if (!arguments.has("CODE")) return list_candidates(session);
    if (!arguments.has("--reason")) fail("ack needs --reason TEXT, which says why the citation is meant");
    Acknowledgement given{.reason = one_line(arguments.get("--reason"), "reason"),
                          .whole_file = arguments.get("--scope") == "file"};
    if (arguments.has("--until")) {
        const auto day = parse_moment(arguments.get("--until"));
        if (!day || day->days_since_epoch() < now().days_since_epoch())
            fail("--until takes a day from today on, as in {}", now().date());
        given.until = day->date();
    }
    Editing editing(session, arguments);
    const PathFilter wanted(session, *editing.snapshot(), arguments.all("PATH"));
    const std::string typed = arguments.get("CODE");
    size_t count = 0;
    bool is_known = false;
    editing.for_each_record([&](const Record& record) {
        given.code = named_code(record, typed);
        if (given.code.empty()) return;
        if (!given.until.empty() && !record.config().conventions.rich_directives)
            fail("only luria.yaml's directives can have --until");
        is_known = is_known || record.has_code(given.code) ||
                   std::ranges::any_of(record.citations().doubtful,
                                       [&](const Citation& citation) { return citation.code == given.code; });
        is_known = is_known || record.remote_of(given.code);
        count += acknowledge(editing, record, given, wanted);
    });
    if (!is_known) fail_for_unknown(editing.records(), typed);
    editing.note(count == 0 ? concat("no citation of ", typed, " needs an excuse")
                            : concat("excused ", count_of(count, "citation")));
    return editing.finish();
}

}  // namespace

Command ack_command() {
    return {"ack",
            Topic::writing,
            "Say, in a comment beside each, that the citations of a retired or unknown code are meant",
            "luria-hook ack ADR-002 --reason \"the old reader\" src/",
            {{"CODE", "The code that is cited. Without it, the citations that need an excuse are listed"},
             {.name = "PATH", .help = "Only in these files and folders", .repeats = true},
             {"--reason", "Why they are meant", "TEXT"},
             {"--scope", "One comment for each citation (the default), or for each file", "SCOPE", {"line", "file"}},
             {"--until", "The last day on which the excuse holds (luria.yaml only)", "DATE"},
             dry_run_parameter()},
            ack};
}

}  // namespace luria
