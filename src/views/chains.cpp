// A chain's page: each line of documents as an outline, from its roots down.
#include <fmt/core.h>

#include <map>

#include "base/paths.h"
#include "base/unicode.h"
#include "views/render.h"

namespace luria {
namespace {

// Deeper steps are not indented further, or a long line's page would grow with the square of its length.
constexpr size_t deepest_indent = 200;

void append_line(std::string& out, std::string_view text) {
    if (text.find('\n') == npos && text.find('\r') == npos) {
        out += text;
    } else {
        out += collapse_spaces(text);
    }
}

// `builds on`
std::string word_for(const Scheme& scheme, const std::string& relation) {
    const Field* field = scheme.field(relation);
    if (!field || field->label.empty()) return replace_all(relation, "_", " ");
    const std::string label = collapse_spaces(field->label);
    const size_t second = skip(label, 1, continues_character);
    return label.empty() ? label : unicode_lower(label.substr(0, second)) + label.substr(second);
}

class ChainPage {
public:
    ChainPage(const Record& record, const Lineage& lineage)
        : lineage_(lineage), chain_(*lineage.chain), folder_(folder_of(chain_.output)) {
        const Scheme& scheme = *record.config().scheme(chain_.scheme);
        way_ = way_to(scheme, folder_);
        for (const std::string& relation : chain_.relations) words_.push_back(word_for(scheme, relation));
    }

    std::string render() {
        Strings relations;
        for (const std::string& relation : chain_.relations) relations.push_back(code_span(relation));
        text_ = fmt::format("{}\n\n# {}\n\n{} of {} documents, each step under the one that it comes from by {}.\n",
                            stamp("the documents"), collapse_spaces(chain_.title),
                            count_of(lineage_.lines.size(), "line"), chain_.scheme, join(relations, " or "));
        if (chain_.invariant.empty()) {
            for (const ChainLine& line : lineage_.lines) add_line(line, "##");
        } else if (!lineage_.lines.empty()) {
            add_groups();
        }
        return std::move(text_);
    }

private:
    void add_groups() {
        const std::string field = code_span(chain_.invariant);
        append(text_, "\nA line stands under each value of ", field, " that all its steps hold.\n");
        std::map<std::string_view, std::vector<const ChainLine*>> groups;
        std::vector<const ChainLine*> unbound;
        for (const ChainLine& line : lineage_.lines) {
            for (const std::string_view value : line.shared) groups[value].push_back(&line);
            if (line.shared.empty()) unbound.push_back(&line);
        }
        for (const auto& [value, lines] : groups) add_group(value, lines);
        if (!unbound.empty()) add_group("Sharing no " + field, unbound);
    }

    void add_group(std::string_view heading, const std::vector<const ChainLine*>& lines) {
        append(text_, "\n## ", collapse_spaces(heading), "\n");
        for (const ChainLine* line : lines) add_line(*line, "###");
    }

    void add_line(const ChainLine& line, std::string_view level) {
        append(text_, "\n", level, " From ");
        append_line(text_, line.steps.front().document->title);
        text_ += "\n\n";
        for (const ChainStep& step : line.steps) {
            const Document& document = *step.document;
            text_.append(2 * std::min<size_t>(step.depth, deepest_indent), ' ');
            append(text_, step.alongside ? "- alongside: [" : "- [", document.code, "](", way_,
                   link_target(file_name(document.file->path)), ") — ");
            append_line(text_, document.title);
            add_facets(document);
            add_ways_to_parent(step);
            add_other_parents(step);
            text_ += '\n';
        }
    }

    void add_facets(const Document& document) {
        bool any = false;
        const auto add = [&](std::string_view value) {
            if (value.empty()) return;
            text_ += std::exchange(any, true) ? ", " : " *(";
            append_line(text_, value);
        };
        for (const std::string& facet : chain_.facets) {
            if (facet == "status") {
                add(document.status);
            } else {
                for (const std::string_view value : document.values(facet)) add(value);
            }
        }
        if (any) text_ += ")*";
    }

    void add_ways_to_parent(const ChainStep& step) {
        std::map<std::string_view, const Document*> ways;
        for (const Descent& descent : step.descents) {
            if (descent.parent != step.parent) continue;
            for (const Document* inner : descent.through) ways.emplace(inner->code, inner);
        }
        std::string_view gap = " — through ";
        for (const auto& [code, inner] : ways)
            append(text_, std::exchange(gap, ", "), file_link(code, *inner, folder_));
    }

    void add_other_parents(const ChainStep& step) {
        const Descent* last = nullptr;
        for (const Descent& descent : step.descents) {
            if (descent.parent == step.parent) continue;
            if (last && last->relation == descent.relation) {
                text_ += ", ";
            } else {
                append(text_, last ? "; also " : " — also ", words_[descent.relation], " ");
            }
            text_ += descent.parent->code;
            last = &descent;
        }
    }

    const Lineage& lineage_;
    const Chain& chain_;
    std::string_view folder_;
    std::string way_;  // from the page to the scheme's folder
    Strings words_;    // by relation
    std::string text_;
};

}  // namespace

std::vector<Page> render_chain(const Record& record, const Lineage& lineage) {
    std::vector<Page> pages;
    pages.emplace_back(lineage.chain->output, ChainPage(record, lineage).render());
    return pages;
}

}  // namespace luria
