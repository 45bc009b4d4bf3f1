// A scheme's index, and a page for each value of its tags or other paged fields.
#include <fmt/core.h>

#include <utility>

#include "base/paths.h"
#include "base/unicode.h"
#include "scan/page.h"
#include "views/render.h"

namespace luria {
namespace {

struct Category {
    std::string_view value;
    const Term* term = nullptr;
    std::vector<size_t> members;  // positions among the scheme's documents
};

// The table's rows as one folder sees them. Each is rendered once, however many pages show it.
class Rows {
public:
    Rows() = default;
    Rows(const Record& record, const Scheme& scheme, std::string_view folder) {
        const std::string prefix = way_to(scheme, folder);
        const auto add_prose = [&](std::string_view text) {
            text_ += " | ";
            append_cell(text_, text.find("](") == npos ? text : rebased(text, scheme.dir, folder));
        };
        size_t room = 0;
        for (const Document& document : record.documents(scheme))
            room += document.title.size() + document.summary.size() + prefix.size() + 128;
        text_.reserve(room);
        for (const Document& document : record.documents(scheme)) {
            append(text_, "| [", document.code, "](");
            const size_t link = text_.size();
            append(text_, prefix, link_target(file_name(document.file->path)));
            links_.push_back({link, text_.size()});
            append(text_, ")", document.version > 1 ? " v" + std::to_string(document.version) : "", " | ");
            append_cell(text_, document.title);
            add_prose(document.summary);
            add_prose(status_text(record, document));
            text_ += " |\n";
            starts_.push_back(text_.size());
        }
    }

    [[nodiscard]] std::string_view all() const { return text_; }
    [[nodiscard]] std::string_view row(size_t at) const { return slice(text_, starts_[at], starts_[at + 1]); }
    [[nodiscard]] std::string_view link(size_t at) const { return links_[at].of(text_); }

private:
    std::string text_;
    std::vector<size_t> starts_{0};
    std::vector<Span> links_;
};

std::string page_name(std::string_view value) {
    std::string name(value);
    std::ranges::replace_if(
        name, [](char c) { return is_ascii(c) && !is_word(c) && c != '.' && c != '-'; }, '-');
    return name + ".md";
}

class IndexRenderer {
public:
    IndexRenderer(const Record& record, const Scheme& scheme)
        : record_(record),
          scheme_(scheme),
          documents_(record.documents(scheme)),
          every_value_(record.config().conventions.value_pages) {}

    [[nodiscard]] std::vector<Page> names() const {
        std::vector<Page> pages{{join_path(scheme_.output, index_name), ""}};
        for (const Field* field : scheme_.paged_fields()) {
            const std::string folder = join_path(scheme_.output, field->name);
            for (const Category& category : categories_of(*field)) {
                pages.emplace_back(concat(folder, "/", page_name(category.value)), "");
            }
        }
        return pages;
    }

    std::vector<Page> render(const Trim& trim_page) {
        rows_ = Rows(record_, scheme_, scheme_.output);
        Strings blocks;
        for (const Field* field : scheme_.paged_fields()) {
            const std::vector<Category> categories = categories_of(*field);
            if (field->name == scheme_.axis) {
                for (const Category& category : categories) blocks.push_back(axis_block(*field, category));
            } else {
                blocks.push_back(field_line(*field, categories));
            }
            for (const Category& category : categories) trim_page(add_value_page(*field, category));
        }
        const std::string title =
            scheme_.prefix == "ADR" ? "Architecture decision records" : scheme_.prefix + " documents";
        const std::string head = every_value_ ? "" : stamp("the documents, or add a README.stub beside them") + "\n\n";
        std::string text = stub_of(record_, scheme_, concat("# ", title, "\n\n", head, "{categories}\n\n{table}\n"));
        pages_.emplace_back(join_path(scheme_.output, index_name), filled(text, join(blocks, "\n\n")));
        return std::move(pages_);
    }

private:
    // In one pass, so that a title which reads `{table}` stays text.
    [[nodiscard]] std::string filled(std::string_view stub, std::string_view categories) const {
        std::string text;
        text.reserve(stub.size() + categories.size() + rows_.all().size() + 1024);
        for (size_t at = stub.find('{'); at != npos; at = stub.find('{')) {
            text += stub.substr(0, at);
            stub.remove_prefix(at);
            if (stub.starts_with("{table}")) {
                append(text, legend(), index_table_head, documents_.empty() ? "\n" : rows_.all());
            } else if (stub.starts_with("{categories}")) {
                text += categories;
            } else {
                text += '{';
                stub.remove_prefix(1);
                continue;
            }
            stub.remove_prefix(stub.find('}') + 1);
        }
        return std::move(text.append(stub));
    }

    // Declared values in their order, then the others sorted.
    [[nodiscard]] std::vector<Category> categories_of(const Field& field) const {
        std::vector<Category> categories;
        Lookup<size_t> positions;
        if (field.vocabulary) {
            for (const Term& term : field.vocabulary->terms) {
                if (positions.emplace(term.name, categories.size()).second) categories.push_back({term.name, &term});
            }
        }
        const size_t declared = categories.size();
        for (size_t at = 0; at < documents_.size(); ++at) {
            for (const std::string_view value : documents_[at].values(field.name)) {
                auto position = positions.find(value);
                if (position == positions.end()) {
                    if (value.empty() || (field.vocabulary && field.closed)) continue;
                    position = positions.emplace(value, categories.size()).first;
                    categories.push_back({value});
                }
                std::vector<size_t>& members = categories[position->second].members;
                if (members.empty() || members.back() != at) members.push_back(at);
            }
        }
        std::ranges::sort(std::span(categories).subspan(declared), {}, &Category::value);
        if (!every_value_) std::erase_if(categories, [](const Category& category) { return category.members.empty(); });
        return categories;
    }

    [[nodiscard]] std::string label_of(const Category& category) const {
        if (category.term && !category.term->label.empty()) return category.term->label;
        return every_value_ ? std::string(category.value) : title_case(category.value);
    }

    [[nodiscard]] std::string link_to(const Field& field, const Category& category) const {
        return concat("[", cell(label_of(category)), "](",
                      link_target(concat(field.name, "/", page_name(category.value))), ")");
    }

    static std::string_view blurb_of(const Category& category) {
        return category.term ? std::string_view(category.term->blurb) : std::string_view();
    }

    [[nodiscard]] std::string axis_block(const Field& field, const Category& category) const {
        const std::string_view blurb = blurb_of(category);
        std::string block = fmt::format("**{}** ({}){}{}{}", link_to(field, category), category.members.size(),
                                        blurb.empty() ? "" : " — ", blurb, category.members.empty() ? "." : ":");
        std::string_view gap = "\n";
        for (const size_t at : category.members) {
            const std::string_view number = std::string_view(documents_[at].code).substr(scheme_.prefix.size() + 1);
            append(block, std::exchange(gap, " · "), "[", number, "](", rows_.link(at), ")");
        }
        return block;
    }

    [[nodiscard]] std::string field_line(const Field& field, const std::vector<Category>& categories) const {
        Strings parts;
        for (const Category& category : categories) {
            parts.push_back(fmt::format("{} ({}{})", link_to(field, category), category.members.size(),
                                        has(field.fallback, category.value) ? ", the default" : ""));
        }
        return concat("**By ", replace_all(field.name, "_", " "), ":** ", join(parts, " · "));
    }

    [[nodiscard]] std::string legend() const {
        if (scheme_.legend.empty()) return {};
        std::string text = concat("The statuses, as this record uses them:\n\n", legend_table_head);
        for (const Term& term : scheme_.legend) {
            const std::string& label = term.label.empty() && every_value_ ? term.name : term.label;
            text += fmt::format("| `{}` | {} | {} |\n", cell(term.name), cell(label), cell(capitalised(term.blurb)));
        }
        return text + "\n";
    }

    [[nodiscard]] std::string value_heading(const Field& field, const Category& category) const {
        const std::string_view blurb = blurb_of(category);
        if (!every_value_) {
            return concat("# ", scheme_.prefix, "s tagged ", code_span(category.value), "\n\n",
                          blurb.empty() ? "" : capitalised(blurb) + ".\n\n");
        }
        std::string text =
            concat("# ", scheme_.prefix, "s with ", code_span(field.name), " ", code_span(category.value), "\n\n");
        if (field.vocabulary && !field.vocabulary->blurb.empty()) {
            const Vocabulary& vocabulary = *field.vocabulary;
            append(text, "*", vocabulary.label.empty() ? code_span(vocabulary.name) : vocabulary.label, " — ",
                   vocabulary.blurb, "*\n\n");
        }
        return concat(text, "**", label_of(category), "**", blurb.empty() ? "" : " — ", blurb, ".\n\n");
    }

    Page& add_value_page(const Field& field, const Category& category) {
        const std::string folder = join_path(scheme_.output, field.name);
        // Every value folder is one level down, so they all see the documents alike.
        if (!value_rows_) value_rows_.emplace(record_, scheme_, folder);
        std::string text = fmt::format(
            "{}\n\n{}{} of {} {}{}. Back to the [full index](../README.md).\n\n{}", stamp("the documents"),
            value_heading(field, category), category.members.size(), documents_.size(),
            scheme_.prefix == "ADR" ? "decisions" : scheme_.prefix + " documents",
            has(field.fallback, category.value) ? concat(" — the default when `", field.name, ":` is absent") : "",
            index_table_head);
        size_t size = text.size() + 1;
        for (const size_t at : category.members) size += value_rows_->row(at).size();
        text.reserve(size);
        for (const size_t at : category.members) text += value_rows_->row(at);
        if (category.members.empty()) text += '\n';
        return pages_.emplace_back(concat(folder, "/", page_name(category.value)), std::move(text));
    }

    const Record& record_;
    const Scheme& scheme_;
    std::span<const Document> documents_;
    bool every_value_;
    Rows rows_;
    std::optional<Rows> value_rows_;
    std::vector<Page> pages_;
};

}  // namespace

std::vector<Page> name_index(const Record& record, const Scheme& scheme) {
    return IndexRenderer(record, scheme).names();
}

std::vector<Page> render_index(const Record& record, const Scheme& scheme, const Trim& trim_page) {
    return IndexRenderer(record, scheme).render(trim_page);
}

}  // namespace luria
