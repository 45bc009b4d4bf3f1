#include "cli/naming.h"
#include "query/citers.h"

namespace luria {
namespace {

int refs(Session& session, const Arguments& arguments) {
    const SnapshotPtr snapshot = session.repository().work_tree();
    const Records records = session.records(snapshot);
    const std::string typed = arguments.get("CODE");
    const std::optional<std::string> path = find_path(session, *snapshot, typed);
    std::vector<Citer> found;
    bool is_known = path.has_value();
    for (const auto& record : records) {
        const std::string code = path ? "" : named_code(*record, typed);
        is_known = is_known || record->has_code(code);
        std::ranges::move(path ? citations_in(*record, *path) : citations_of(*record, code), std::back_inserter(found));
    }
    if (found.empty() && !is_known) fail_for_unknown(records, typed);
    Console::print(arguments.get("--format") == "json" ? citers_as_json(found)
                                                       : citers_as_text(found, path.has_value()));
    if (found.empty())
        session.console().remark(path ? concat(typed, " cites nothing") : concat("nothing cites ", typed));
    return exit_clean;
}

}  // namespace

Command refs_command() {
    return {"refs",
            Topic::asking,
            "List what cites a document, or the documents that a file cites",
            "luria-hook refs ADR-002",
            {{.name = "CODE", .help = "A code; or a file or folder", .value = "CODE|PATH", .required = true},
             {"--format", "One line each (the default), or JSON", "FORMAT", {"text", "json"}}},
            refs};
}

}  // namespace luria
