#include "cli/session.h"
#include "query/listing.h"

namespace luria {
namespace {

int list(Session& session, const Arguments& arguments) {
    const Records records = session.records(session.repository().work_tree());
    const DocumentFilter filter{arguments.all("--status"), arguments.all("--tag")};
    const std::vector<ListedDocument> documents = select_documents(records, filter);
    Console::print(arguments.get("--format") == "json" ? documents_as_json(documents) : documents_as_table(documents));
    if (documents.empty()) session.console().remark("no document matches" + nearest_filter(records, filter));
    return exit_clean;
}

}  // namespace

Command list_command() {
    return {"list",
            Topic::asking,
            "List the documents",
            "luria-hook list --status proposed",
            {{.name = "--status", .help = "Only those with one of these statuses", .value = "STATUS", .repeats = true},
             {.name = "--tag",
              .help = "Only those with one of these tags, or values of the scheme's axis",
              .value = "TAG",
              .repeats = true},
             {"--format", "A table (the default), or JSON", "FORMAT", {"text", "json"}}},
            list};
}

}  // namespace luria
