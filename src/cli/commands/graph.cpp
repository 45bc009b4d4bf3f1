#include "cli/naming.h"
#include "query/diagram.h"

namespace luria {
namespace {

int graph(Session& session, const Arguments& arguments) {
    const Records records = session.records(session.repository().work_tree());
    Diagram diagram = diagram_of(records, arguments.all("--relation"));
    if (arguments.has("CODE")) {
        keep_relatives(diagram, named_document(session, records, arguments.get("CODE")).document);
    } else if (!arguments.has("--all") && !diagram.arrows.empty()) {
        keep_connected(diagram);
    }
    Console::print(arguments.get("--format") == "dot" ? as_dot(diagram) : as_mermaid(diagram));
    return exit_clean;
}

}  // namespace

Command graph_command() {
    return {
        "graph",
        Topic::asking,
        "Draw which documents superseded and influenced which",
        "luria-hook graph ADR-002 --format dot | dot -Tsvg > lineage.svg",
        {{"CODE", "Only this document, with all that led to it and came of it"},
         {"--all", "Also the documents that no arrow touches"},
         {.name = "--relation",
          .help = "Also draw this reference field of luria.yaml",
          .value = "FIELD",
          .repeats = true},
         {"--format", "Mermaid (the default), which GitHub draws, or Graphviz's DOT", "FORMAT", {"mermaid", "dot"}}},
        graph};
}

}  // namespace luria
