#include "edit/header.h"

#include <map>

#include "base/error.h"
#include "config/scheme.h"
#include "scan/frontmatter.h"

namespace luria {
namespace {

// Also for YAML 1.1, which Python reads.
bool can_stand_unquoted(std::string_view name, std::string_view value) {
    if (is_digit(value[0]) && name != "title") {
        return std::ranges::all_of(value, [](char c) { return is_word(c) || c == '-'; });
    }
    return (is_letter(value[0]) || !is_ascii(value[0])) && !contains(value, ": ") && !contains(value, " #") &&
           !value.ends_with(':') &&
           !has(Views{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}, lower(value));
}

// `quote` is the first byte of the value that it replaces.
std::string scalar(std::string_view name, std::string_view value, char quote = '\0') {
    if (quote == '"' || value.find('\n') != npos) {
        return concat("\"", replace_all(replace_all(replace_all(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"),
                      "\"");
    }
    if (quote != '\'' && can_stand_unquoted(name, value)) return std::string(value);
    return concat("'", replace_all(value, "'", "''"), "'");
}

std::string flow_item(std::string_view name, std::string_view value) {
    return scalar(name, value, value.find_first_of(",[]{}") == npos ? '\0' : '\'');
}

// A field with the positions that edits need.
struct Located : YamlField {
    size_t after_colon = 0;
    size_t end = 0;  // of its value, without the line breaks that a block takes in
    Span lines;
};

std::optional<Located> locate(std::string_view text, std::string_view name) {
    const Frontmatter header = read_frontmatter(text);
    const YamlField* field = named(header.fields, name);
    if (!field) return std::nullopt;
    Located found{*field, text.find(':', field->key.end) + 1};
    found.end = std::max(found.after_colon, skip_back(text, field->span.end, is_space));
    found.lines = {line_begin(text, field->key.begin), line_end(text, found.end) + 1};
    return found;
}

bool is_block_list(const Located& field) {
    return field.shape == Shape::list && !field.flow;
}

// Each item of a block list, with its whole lines.
std::vector<Span> items_of(std::string_view text, const Located& list) {
    std::vector<Span> items;
    for (size_t at = line_begin(text, list.span.begin); at < list.lines.end; at = line_end(text, at) + 1) {
        const char first = text[skip(text, at, is_blank)];
        if (first == '-') items.push_back({at, at});
        if (!items.empty() && first != '#') items.back().end = line_end(text, at) + 1;
    }
    return items;
}

std::map<std::string, Strings, std::less<>> said_by(Frontmatter header) {
    std::map<std::string, Strings, std::less<>> said;
    for (YamlField& field : header.fields) {
        if (!field.values.empty()) said.emplace(std::move(field.name), std::move(field.values));
    }
    return said;
}

}  // namespace

HeaderEditor::HeaderEditor(Plan& plan, std::string_view path) : plan_(plan), path_(path), text_(plan.lines(path)) {
    const Frontmatter header = read_frontmatter(text_);
    if (header.state != Header::unreadable) return;
    fail<Refusal>("{}:{}: the frontmatter cannot be read, so nothing was changed: {}", path,
                  Lines(text_).line_of(header.problem_at), header.problem);
}

bool HeaderEditor::holds(std::string_view name) const {
    return locate(text_, name).has_value();
}

Strings HeaderEditor::values(std::string_view name) const {
    return locate(text_, name).value_or(Located()).values;
}

void HeaderEditor::apply(std::string_view name, const Strings& expected, const Splices& splices) {
    auto meant = said_by(read_frontmatter(text_));
    meant[std::string(name)] = expected;
    if (expected.empty()) meant.erase(std::string(name));
    Splices styled = splices;
    for (Splice& splice : styled) splice.text = replace_all(splice.text, "\n", line_end_of(text_));
    std::string text = spliced(text_, std::move(styled));
    Frontmatter result = read_frontmatter(text);
    if (result.state == Header::unreadable || said_by(std::move(result)) != meant) {
        fail<Refusal>("{}: `{}` is written in a way that cannot be edited safely, so nothing was changed", path_, name);
    }
    text_ = text;
    plan_.write(path_, std::move(text));
}

void HeaderEditor::insert(std::string_view name, std::string_view lines, std::string_view value,
                          std::string_view after) {
    const Frontmatter header = read_frontmatter(text_);
    const auto above = locate(text_, after);
    const bool is_first = header.state == Header::absent;
    const size_t at = is_first ? header.body : above ? above->lines.end : header.yaml.end;
    const std::string entry = concat(name, ":", lines, "\n");
    apply(name, value.empty() ? Strings() : Strings{std::string(value)},
          {{{at, at}, is_first ? concat("---\n", entry, "---\n\n") : entry}});
}

void HeaderEditor::set(std::string_view name, std::string_view value, std::string_view after) {
    const auto field = locate(text_, name);
    const Strings expected = value.empty() ? Strings() : Strings{std::string(value)};
    if (field && field->values == expected) return;
    const std::string written = value.empty() ? "" : scalar(name, value, field ? text_[field->span.begin] : '\0');
    const std::string spaced = value.empty() ? "" : " " + written;
    if (!field) return insert(name, spaced, value, after);
    const bool is_beside_key =
        !value.empty() && field->span.begin < field->end && field->span.begin < line_end(text_, field->after_colon);
    apply(name, expected,
          {is_beside_key ? Splice{{field->span.begin, field->end}, written}
                         : Splice{{field->after_colon, field->end}, spaced}});
}

void HeaderEditor::add(std::string_view name, std::string_view value, std::string_view after) {
    const auto field = locate(text_, name);
    const std::string item = concat("- ", scalar(name, value));
    if (!field) return insert(name, "\n" + item, value, after);
    if (has(field->values, value)) return;
    Strings expected = field->values;
    expected.emplace_back(value);
    const Span below{field->lines.end, field->lines.end};
    if (field->values.empty())
        return apply(name, expected, {{{field->after_colon, field->end}, ""}, {below, item + "\n"}});
    if (is_block_list(*field)) {
        const size_t line = line_begin(text_, field->span.begin);
        return apply(name, expected, {{below, concat(slice(text_, line, skip(text_, line, is_blank)), item, "\n")}});
    }
    if (field->shape == Shape::scalar) {
        const std::string_view first = slice(text_, field->span.begin, field->end);
        return apply(name, expected, {{{field->after_colon, field->end}, concat("\n- ", first)}, {below, item + "\n"}});
    }
    const size_t last = skip_back(text_, field->end - 1, [](char c) { return is_space(c) || c == ','; });
    apply(name, expected, {{{last, last}, ", " + flow_item(name, value)}});
}

void HeaderEditor::remove_if(std::string_view name, const std::function<bool(std::string_view)>& unwanted) {
    const auto field = locate(text_, name);
    if (!field || std::ranges::none_of(field->values, unwanted)) return;
    Strings kept = field->values;
    std::erase_if(kept, unwanted);
    if (kept.empty()) return erase(name);
    Splices splices;
    if (is_block_list(*field)) {
        const std::vector<Span> items = items_of(text_, *field);
        for (size_t at = 0; at < std::min(items.size(), field->values.size()); ++at) {
            if (unwanted(field->values[at])) splices.push_back({items[at], ""});
        }
    } else {
        Strings items;
        for (const std::string& value : kept) items.push_back(flow_item(name, value));
        splices.push_back({field->span, concat("[", join(items, ", "), "]")});
    }
    apply(name, kept, splices);
}

void HeaderEditor::erase(std::string_view name) {
    if (const auto field = locate(text_, name)) apply(name, {}, {{field->lines, ""}});
}

}  // namespace luria
