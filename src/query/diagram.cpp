#include "query/diagram.h"

#include <map>
#include <set>

#include "base/error.h"
#include "base/unicode.h"
#include "record/plain.h"

namespace luria {
namespace {

using Kept = std::set<const Document*>;

void add_arrows(const Record& record, const Document& document, const Strings& relations, std::vector<Arrow>& arrows) {
    const Scheme& scheme = *document.scheme;
    const auto add = [&](const Document* from, const Document* to, std::string label, bool is_succession) {
        if (from && to && from != to) arrows.push_back({from, to, std::move(label), is_succession});
    };
    const std::string succession = replace_all(scheme.successor.empty() ? "superseded_by" : scheme.successor, "_", " ");
    if (record.config().conventions.adr_folders) {
        if (!document.in_force) add(&document, plain_successor(record, document), succession, true);
        return;
    }
    for (const std::string& code : record.successors(document)) add(&document, record.document(code), succession, true);
    for (const std::string_view value :
         document.values(scheme.influence.empty() ? "influenced_by" : scheme.influence)) {
        add(record.document(parse_code(record.reference(value).code, record.lexicon()).canonical), &document,
            "influenced", false);
    }
    for (const Edge& edge : record.graph().from(document)) {
        const std::string& name = edge.field->name;
        if (name == scheme.successor && !edge.written) add(edge.from, edge.to, succession, true);
        if (name == scheme.influence && !edge.written) add(edge.to, edge.from, "influenced", false);
        if (name != scheme.successor && name != scheme.influence && has(relations, name))
            add(edge.from, edge.to, replace_all(name, "_", " "), false);
    }
}

void keep(Diagram& diagram, const Kept& kept) {
    std::erase_if(diagram.documents, [&](const Document* document) { return !kept.contains(document); });
    std::erase_if(diagram.arrows,
                  [&](const Arrow& arrow) { return !kept.contains(arrow.from) || !kept.contains(arrow.to); });
}

Kept reached(const Diagram& diagram, const Document& start, const Document* Arrow::*tail,
             const Document* Arrow::*head) {
    std::map<const Document*, std::vector<const Document*>> next;
    for (const Arrow& arrow : diagram.arrows) next[arrow.*tail].push_back(arrow.*head);
    Kept seen{&start};
    for (std::vector<const Document*> open{&start}; !open.empty();) {
        const Document* each = open.back();
        open.pop_back();
        std::ranges::copy_if(next[each], std::back_inserter(open),
                             [&](const Document* other) { return seen.insert(other).second; });
    }
    return seen;
}

// The code, the title in short lines, and the status unless the document is in force.
Strings label_of(const Document& document) {
    constexpr size_t width = 30;
    constexpr size_t most_lines = 4;
    Strings lines;
    const std::string title = printable(collapse_spaces(document.title));
    for (std::string_view rest = title; !rest.empty(); rest = trim_left(rest)) {
        if (lines.size() == most_lines) {
            lines.back() += "…";
            break;
        }
        std::string_view line = cut_to(rest, width);
        if (line.size() < rest.size() && rest[line.size()] != ' ') line = line.substr(0, line.rfind(' '));
        lines.emplace_back(line);
        rest.remove_prefix(line.size());
    }
    Strings parts{printable(document.code), join(lines, "\n")};
    if (!document.in_force || document.undecided) parts.push_back(concat("(", printable(document.status), ")"));
    return parts;
}

// Codes are not unique in a monorepo, nor always a word.
class NodeNames {
public:
    explicit NodeNames(const Diagram& diagram) {
        std::map<std::string, size_t> taken;
        for (const Document* document : diagram.documents) {
            std::string name = is_letter(document->code[0]) ? document->code : "n" + document->code;
            std::ranges::replace_if(name, std::not_fn(is_word), '_');
            const size_t earlier = taken[name]++;
            names_.emplace(document, earlier == 0 ? name : fmt::format("{}__{}", name, earlier + 1));
        }
    }
    const std::string& operator()(const Document* document) const { return names_.at(document); }

private:
    std::map<const Document*, std::string> names_;
};

// Mermaid reads HTML, Markdown, maths and icon names in a label.
std::string mermaid_text(std::string_view text) {
    std::string safe;
    for (const char c : text)
        safe += is_one_of(c, "\"#&<>`*_~$\\:;%|[]{}") ? fmt::format("#{};", static_cast<int>(c)) : std::string(1, c);
    return safe;
}

std::string dot_text(std::string_view text) {
    return replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "&", "&amp;");
}

std::string joined_label(const Document& document, std::string (*escape)(std::string_view), std::string_view line_break,
                         std::string_view title_break) {
    Strings parts = label_of(document);
    for (std::string& part : parts) part = replace_all(escape(part), "\n", title_break);
    return join(parts, line_break);
}

}  // namespace

Diagram diagram_of(const Records& records, const Strings& relations) {
    Diagram diagram;
    Views known;
    for (const auto& record : records) {
        for (const Scheme& scheme : record->config().schemes) {
            for (const Field& field : scheme.fields) {
                if (field.is_reference()) known.push_back(field.name);
            }
        }
        for (const Document& document : record->documents()) {
            diagram.documents.push_back(&document);
            add_arrows(*record, document, relations, diagram.arrows);
        }
    }
    for (const std::string& name : relations) {
        if (!has(known, name)) fail("no scheme has a reference `{}`{}", name, suggestion(name, known));
    }
    return diagram;
}

void keep_connected(Diagram& diagram) {
    Kept touched;
    for (const Arrow& arrow : diagram.arrows) touched.insert({arrow.from, arrow.to});
    keep(diagram, touched);
}

void keep_relatives(Diagram& diagram, const Document& document) {
    Kept relatives = reached(diagram, document, &Arrow::from, &Arrow::to);
    relatives.merge(reached(diagram, document, &Arrow::to, &Arrow::from));
    keep(diagram, relatives);
}

std::string as_mermaid(const Diagram& diagram) {
    const NodeNames name(diagram);
    std::string text = "flowchart LR\n";
    for (const Document* document : diagram.documents) {
        append(text, "  ", name(document), "[\"", joined_label(*document, mermaid_text, "<br>", " "), "\"]",
               document->is_retired() ? ":::retired" : "", "\n");
    }
    for (const Arrow& arrow : diagram.arrows) {
        append(text, "  ", name(arrow.from), arrow.is_succession ? " -->|\"" : " -.->|\"",
               mermaid_text(printable(arrow.label)), "\"| ", name(arrow.to), "\n");
    }
    return text + "  classDef retired fill:#eee,stroke:#999,color:#666,stroke-dasharray:4\n";
}

std::string as_dot(const Diagram& diagram) {
    const NodeNames name(diagram);
    std::string text =
        "digraph decisions {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=sans];\n  edge [fontname=sans, "
        "fontsize=11];\n";
    for (const Document* document : diagram.documents) {
        append(text, "  ", name(document), " [label=\"", joined_label(*document, dot_text, "\\n", "\\n"), "\"",
               document->is_retired() ? ", style=\"rounded,dashed\", color=gray50, fontcolor=gray40" : "", "];\n");
    }
    for (const Arrow& arrow : diagram.arrows) {
        append(text, "  ", name(arrow.from), " -> ", name(arrow.to), " [label=\"", dot_text(printable(arrow.label)),
               "\"", arrow.is_succession ? "" : ", style=dotted", "];\n");
    }
    return text + "}\n";
}

}  // namespace luria
