#include "edit/comments.h"

#include <array>

#include "base/paths.h"
#include "edit/long_strings.h"

namespace luria {
namespace {

// Comment marks, and the extensions or file names that have them.
constexpr auto languages = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"// /*",
     "c h cc cpp cxx hh hpp hxx cs m mm java kt kts scala groovy gradle go rs swift dart js jsx mjs cjs ts tsx "
     "mts cts proto jsonc json5 scss less zig sol v sv d fs cu glsl adoc jenkinsfile"},
    {"// /* #", "php"},
    {"# // /*", "tf tfvars hcl"},
    {"#",
     "py pyi sh bash zsh fish rb rake pl pm r jl ex exs nim nix yml yaml toml cfg conf cmake mk bzl bazel ps1 tcl "
     "properties env graphql gql txt feature makefile dockerfile gemfile justfile codeowners gitignore build"},
    {"# ;", "ini"},
    {"-- /*", "sql"},
    {"--", "lua hs elm adb ads vhd vhdl"},
    {"/*", "css"},
    {"<!--", "xml xsd xsl svg plist csproj props md markdown mdx"},
    {"<!-- // /*", "html htm vue svelte astro"},
    {";", "el lisp clj cljs scm rkt asm"},
    {"%", "tex erl hrl"},
    {"..", "rst"},
    {"(*", "ml mli"},
    {"REM", "bat cmd"},
    {"!", "f90"},
});

Views marks_for(std::string_view path) {
    const std::string name = lower(file_name(path));
    for (const std::string& kind : {name.substr(name.rfind('.') + 1), name.substr(0, name.find('.'))}) {
        for (const auto& [marks, kinds] : languages) {
            if (has(split(kinds, " "), kind)) return split(marks, " ");
        }
    }
    return {};
}

// A directive is read only after some marks, so the others are followed by a `#`.
std::string comment(std::string_view mark, const Excuse& excuse, std::string_view scope = {}) {
    const bool is_read = has(Views{"//", "/*", "{/*", "*", "#", "--", "<!--"}, mark);
    const std::string_view closing = mark == "/*"     ? " */"
                                     : mark == "{/*"  ? " */}"
                                     : mark == "<!--" ? " -->"
                                     : mark == "(*"   ? " *)"
                                                      : "";
    return concat(mark, is_read ? " " : " # ", excuse.name, scope, ": ", excuse.rest, closing);
}

bool is_fence(std::string_view line) {
    return trim_left(line).starts_with("```") || trim_left(line).starts_with("~~~");
}

}  // namespace

Commenter::Commenter(const File& file, std::string_view text, const Lexicon& lexicon)
    : file_(file), text_(text), source_(text, file.reading, lexicon), marks_(marks_for(file.path)) {
    if (source_.is_markdown()) marks_ = {"<!--"};
    if (marks_.empty() && text.starts_with("#!"))
        marks_ = {contains(text.substr(0, line_end(text, 0)), "node") ? "//" : "#"};
    if (file.reading.syntax == Syntax::python) {
        long_strings_ = python_spans(text).long_strings;
    } else if (!source_.is_markdown()) {
        const std::string_view name = file_name(file.path);
        const bool is_script = !contains(name, ".") && text.starts_with("#!") && has(marks_, "#");
        long_strings_ = find_long_strings(text, is_script ? "sh" : lower(name.substr(name.rfind('.') + 1)), marks_);
    }
}

Commenter::Placed Commenter::above(size_t at, std::string_view comment, uint32_t last_line) const {
    const size_t begin = std::max(line_begin(text_, at), text_.size() - without_bom(text_).size());
    const std::string_view indent = slice(text_, begin, skip(text_, begin, is_blank));
    return {{{begin, begin}, concat(indent, comment, line_end_of(text_))}, last_line};
}

// A line between that directive and its site would undo it.
bool Commenter::follows_directive(uint32_t line) const {
    return std::ranges::any_of(file_.facts.directives, [&](const Directive& directive) {
        return directive.scope == Scope::line && directive.place.line + 1 == line;
    });
}

std::optional<Commenter::Placed> Commenter::beside(const Place& site, const Excuse& excuse) {
    if (!source_.is_markdown()) return in_program(site, excuse);
    return source_.in_header(source_.lines.offset(site)) ? in_frontmatter(site, excuse) : in_markdown(site, excuse);
}

std::optional<Commenter::Placed> Commenter::in_frontmatter(const Place& site, const Excuse& excuse) {
    const size_t at = source_.lines.offset(site);
    const YamlField* field = source_.field_at(at);
    const bool reads_yaml_comments = source_.lexicon.rich_directives;
    const size_t start = field && (reads_yaml_comments || field->shape != Shape::list) ? field->key.begin : at;
    const uint32_t line = source_.lines.line_of(start);
    if (follows_directive(line) || (line != site.line && !reads_yaml_comments)) return std::nullopt;
    if (!reads_yaml_comments) return above(start, "# " + comment("<!--", excuse), line);
    return above(start, comment("#", excuse),
                 field ? source_.lines.line_of(skip_back(text_, field->span.end, is_space)) : line);
}

std::optional<Commenter::Placed> Commenter::in_markdown(const Place& site, const Excuse& excuse) {
    Lines& lines = source_.lines;
    const size_t at = lines.offset(site);
    const ZoneSpan* zone = span_at(source_.outline.zones, at);
    if (zone && zone->zone == Zone::code_block) {
        const uint32_t fence = lines.line_of(zone->begin) - 1;
        if (fence == 0 || !is_fence(lines.line(fence)) || follows_directive(fence)) return std::nullopt;
        uint32_t last = lines.line_of(zone->end);
        while (!trim(lines.line(last + 1)).empty()) ++last;
        return above(lines.offset({fence, 1}), comment("<!--", excuse, "-block"), last);
    }
    const std::string_view line = trim_right(lines.line(site.line));
    const size_t begin = lines.offset({site.line, 1});
    const bool starts_block = begin == source_.frontmatter.body || trim(lines.line(site.line - 1)).empty();
    const bool is_item = is_one_of(line[0], " \t-+") || line.starts_with("* ") || is_digit(line[0]);
    const bool is_in_comment = zone && zone->zone == Zone::comment && zone->begin < begin;
    if (starts_block && !is_item && !is_in_comment) return above(begin, comment("<!--", excuse), site.line);
    // Elsewhere a line of its own would end the paragraph, list or table.
    const size_t end = skip_back(text_, begin + line.size(), [](char c) { return is_blank(c) || is_one_of(c, "|\\"); });
    const bool is_heading = trim_left(line).starts_with('#') || lines.line(site.line + 1).starts_with("===");
    const ZoneSpan* last = span_at(source_.outline.zones, end - 1);
    const bool is_open = last && last->zone != Zone::prose && last->zone != Zone::html_prose &&
                         (last->end > end || (last->end == end && text_[end - 1] != '>'));
    if (is_heading || is_open || (line.starts_with('[') && contains(line, "]: "))) return std::nullopt;
    const std::string text = comment("<!--", excuse);
    return Placed{{{end, end}, " " + (contains(line, "|") ? replace_all(text, "|", "\\|") : text)}, site.line + 1};
}

// Only a site that evidently stands in a comment gets a line above it: any other may be in a string.
std::optional<Commenter::Placed> Commenter::in_program(const Place& site, const Excuse& excuse) {
    const size_t at = source_.lines.offset(site);
    const std::string_view before = trim_left(source_.lines.line(site.line).substr(0, site.column - 1));
    const std::string_view previous = site.line > 1 ? trim_right(source_.lines.line(site.line - 1)) : "";
    if (previous.ends_with('\\') || before.starts_with("#!")) return std::nullopt;
    const bool is_python = file_.reading.syntax == Syntax::python;
    const size_t begin = line_begin(text_, at);
    if (span_at(long_strings_, at) || span_at(long_strings_, begin - 1)) return std::nullopt;

    std::string_view mark = is_python ? "#" : "";
    for (const std::string_view each : marks_.empty() ? Views{"//", "/*", "#", "--", "<!--", ";", "%"} : marks_) {
        const bool trails = !marks_.empty() && contains(before, concat(" ", each));
        if (mark.empty() && (before.starts_with(each) || trails)) mark = each;
    }
    if (has(marks_, "/*") && before.starts_with("{/*")) mark = "{/*";
    // A dereference has no blank after its star.
    if (has(marks_, "/*") && before.starts_with("* ") && is_one_of(peek(trim_left(previous), 0), "/*")) mark = "*";
    if (mark.empty()) return std::nullopt;
    if (marks_.empty()) marks_ = {mark};
    if (!follows_directive(site.line)) return above(at, comment(mark, excuse), site.line);
    if (is_python || mark == "*") return std::nullopt;
    const size_t end = skip_back(text_, begin, is_space);
    return Placed{{{end, end}, " " + comment(mark, excuse)}, site.line};
}

std::optional<Splice> Commenter::at_end(const Excuse& excuse) const {
    // Outside `<?php … ?>`, a comment would be printed.
    const bool ends_in_output = file_.path.ends_with(".php") && text_.rfind("?>") + 1 >= text_.rfind("<?") + 1;
    if (marks_.empty() || ends_in_output) return std::nullopt;
    const std::string_view line_break = line_end_of(text_);
    return Splice{{text_.size(), text_.size()},
                  concat(text_.ends_with('\n') ? "" : line_break, line_break, comment(marks_.front(), excuse, "-file"),
                         line_break)};
}

}  // namespace luria
