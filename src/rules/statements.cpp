// What a document's body says of its relations: `ref::` statements, and the citations that `explain` asks for.
#include "record/statements.h"

#include <set>

#include "record/targets.h"
#include "rules/relations.h"

namespace luria {
namespace {

void check_statement(const Document& document, const Statement& statement, Findings& out) {
    const At at{document.file->path, statement.directive.place,
                statement.code.empty() ? statement.typed : statement.code};
    if (!statement.fault.empty()) {
        out.add("bad-annotations", at, "`{}` cannot hold: {}", statement.directive.name, statement.fault).identity =
            statement.directive.name;
    } else if (statement.unrecorded) {
        Finding& finding = out.add("unrecorded-relations", at, "no frontmatter holds this relation to {} by `{}`",
                                   statement.code, statement.field->name);
        finding.identity = statement.directive.name;
        mended_by(finding, "link --fix");
    }
}

// The documents that the body cites, outside code, comments and bibliographies.
std::set<const Document*> discussed_in(const Record& record, const File& file) {
    std::set<const Document*> cited;
    for (const Mention& mention : file.facts.mentions) {
        if (!mention.is(Mention::in_body_text)) continue;
        const Document* document = record.document(mention.code);
        cited.insert(document ? document : record.formerly(mention.code));
    }
    for (const Wikilink& wikilink : file.facts.wikilinks) {
        if ((wikilink.traits & Mention::in_header) != 0) continue;
        const size_t colons = wikilink.text.find("::");
        const std::string_view name = trim(wikilink.text.substr(colons == npos ? 0 : colons + 2));
        cited.insert({record.aliased(name), record.document(parse_code(name, record.lexicon()).canonical)});
    }
    std::string path;
    for (const Link& link : file.facts.links) {
        if (link.place.line < file.facts.heading_place.line) continue;
        resolve_link(path, file, link.target);
        if (const File* reached = record.file(path)) cited.insert(reached->document);
    }
    return cited;
}

void check_explanations(const Record& record, const Document& document, const std::vector<Statement>& statements,
                        Findings& out) {
    if (!must_discuss_relations(document)) return;
    const std::set<const Document*> discussed = discussed_in(record, *document.file);
    std::set<std::pair<const Field*, const Document*>> reasoned;
    for (const Statement& statement : statements) {
        if (statement.directive.has_reason) reasoned.emplace(statement.field, statement.to);
    }
    for (const Edge& edge : record.graph().from(document)) {
        if (!edge.written || !edge.field->explained || discussed.contains(edge.to) ||
            reasoned.contains({edge.field, edge.to}))
            continue;
        const std::string& name = edge.field->name;
        Finding& finding = out.add("unexplained-relations", at_field(document, name, edge.to->code),
                                   "`{}` names {}, which the body does not discuss", name, edge.to->code);
        finding.identity = name;
        finding.remedy = fmt::format("cite it in the body, or add: <!-- ref::{}: {} — reason -->", name, edge.to->code);
    }
}

}  // namespace

bool must_discuss_relations(const Document& document) {
    const auto needs_words = [&](const Field& field) { return field.explained && document.facts().field(field.name); };
    return std::ranges::any_of(document.scheme->fields, needs_words) && document.file->citing &&
           document.facts().unlinted.line == 0;
}

void check_statements(const Evidence& evidence, Findings& out) {
    for (const Document& document : evidence.record.documents()) {
        const std::vector<Statement> statements = statements_of(evidence.record, document, evidence.today);
        for (const Statement& statement : statements) check_statement(document, statement, out);
        check_explanations(evidence.record, document, statements, out);
    }
}

}  // namespace luria
