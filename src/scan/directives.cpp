// Which keywords open a comment, and which lines each of those covers.
#include <optional>
#include <utility>

#include "scan/scanning.h"

namespace luria {
namespace {

// A run of lines with no blank one between them.
struct Block : Span {
    bool only_comments = true;
};

// The marks that open a fence on this line, or nothing.
std::string_view fence_of(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
    const std::string_view marks = line.substr(0, line.find_first_not_of(line[0]));
    return line[0] == '`' && line.find('`', marks.size()) != npos ? std::string_view() : marks;
}

class DirectiveReader {
public:
    explicit DirectiveReader(Scanning& source) : source_(source), text_(source.text) {
        if (source.reading.syntax == Syntax::python) python_ = python_spans(text_);
    }

    void read(const Keyword& keyword, std::string& out) {
        if (source_.lexicon.loose_codes && keyword.name != "inactive-ok" && keyword.name != "target-ok") return;
        const auto opening = comment_opening(keyword.begin);
        if (!opening) return;
        Directive directive{.name = keyword.name,
                            .place = source_.lines.place({*opening, keyword.arguments.end}),
                            .scope = keyword.scope,
                            .has_reason = keyword.has_reason,
                            .in_header = source_.in_header(*opening)};
        directive.place.length = static_cast<uint32_t>(trim(slice(text_, keyword.begin, keyword.arguments.end)).size() +
                                                       keyword.begin - *opening);
        cover(directive, *opening);
        Views arguments = split(keyword.arguments.of(text_), ", \t");
        if (source_.lexicon.rich_directives) take_expiry(arguments, directive);
        const std::string bytes = packed(arguments);
        directive.arguments = List<std::string_view>(bytes);
        pack(out, directive);
    }

private:
    // Where the comment starts, if the text at `at` is the first thing in one.
    [[nodiscard]] std::optional<size_t> comment_opening(size_t at) const {
        if (source_.is_markdown()) return markdown_opening(at);
        const std::string_view before = text_.substr(0, skip_back(text_, at, is_blank));
        if (source_.reading.syntax == Syntax::python) {
            const Span* comment = span_at(python_.comments, at);
            const size_t marks = skip_back(before, before.size(), [](char c) { return c == '#'; });
            return comment && comment->begin == marks ? std::optional(marks) : std::nullopt;
        }
        for (const std::string_view mark : {"<!--", "/**", "//", "/*", "#", "--"}) {
            if (before.ends_with(mark)) return before.size() - mark.size();
        }
        return leading_mark(before, '*');
    }

    [[nodiscard]] std::optional<size_t> markdown_opening(size_t at) const {
        constexpr std::string_view mark = "<!--";
        const std::string_view before = text_.substr(0, skip_back(text_, at, is_space));
        const bool in_header = source_.in_header(at);
        if (before.ends_with(mark)) {
            const size_t opening = before.size() - mark.size();
            const ZoneSpan* zone = span_at(source_.outline.zones, opening);
            if (zone ? zone->zone == Zone::comment && zone->begin == opening : in_header) return opening;
        }
        if (!in_header || !source_.lexicon.rich_directives) return std::nullopt;
        return leading_mark(text_.substr(0, skip_back(text_, at, is_blank)), '#');
    }

    // The position of `mark`, if it ends `before` and is the first thing on its line.
    static std::optional<size_t> leading_mark(std::string_view before, char mark) {
        if (!before.ends_with(mark)) return std::nullopt;
        const size_t indent = skip_back(before, before.size() - 1, is_blank);
        const bool leads = without_bom(before.substr(0, indent)).empty() || before[indent - 1] == '\n';
        return leads ? std::optional(before.size() - 1) : std::nullopt;
    }

    static void take_expiry(Views& arguments, Directive& directive) {
        const auto word = std::ranges::find_if(arguments, [](auto text) { return equal_ignoring_case(text, "until"); });
        if (word == arguments.end()) return;
        const bool has_date = word + 1 != arguments.end();
        directive.expires = true;
        if (has_date) directive.until = word[1];
        arguments.erase(word, word + (has_date ? 2 : 1));
    }

    void cover(Directive& directive, size_t opening) {
        if (directive.scope == Scope::line) {
            directive.first.line = directive.place.line;
            directive.last.line = directive.place.line + 1;
            if (directive.in_header && text_[opening] == '#') directive.last.line = end_of_entry(directive.last.line);
        } else if (directive.scope == Scope::block) {
            if (blocks_.empty()) find_blocks();
            const Block* block = span_at(blocks_, opening);
            if (!block) return;
            if (block->only_comments && block != &blocks_.back()) ++block;
            directive.first.line = source_.lines.line_of(block->begin);
            directive.last.line = source_.lines.line_of(block->end);
        }
    }

    // The last line that continues the YAML entry on `line`. Entries inside one list share their end.
    uint32_t end_of_entry(uint32_t line) {
        const auto continues = [](std::string_view next) { return is_blank(peek(next, 0)) || next.starts_with("- "); };
        entry_end_ = std::max(entry_end_, line);
        while (continues(source_.lines.line(entry_end_ + 1))) ++entry_end_;
        return entry_end_;
    }

    [[nodiscard]] bool is_comment(Span line) const {
        if (!source_.is_markdown()) {
            const std::string_view text = line.of(text_);
            return is_one_of(text[0], "#*") || text.starts_with("//") || text.starts_with("/*") ||
                   text.starts_with("--") || text.starts_with("<!--");
        }
        size_t at = line.begin;
        while (at < line.end) {
            const ZoneSpan* zone = span_at(source_.outline.zones, at);
            if (!zone || zone->zone != Zone::comment) return false;
            at = skip(text_, zone->end, is_blank);
        }
        return true;
    }

    void find_blocks() {
        std::string_view fence;
        bool open = false;
        for (size_t at = text_.size() - without_bom(text_).size(); at < text_.size(); at = line_end(text_, at) + 1) {
            const std::string_view line = trim(slice(text_, at, line_end(text_, at)));
            if (line.empty()) {
                const bool in_docstring = source_.lexicon.rich_directives && span_at(python_.long_strings, at);
                open = open && (!fence.empty() || in_docstring);
                continue;
            }
            const auto begin = static_cast<size_t>(line.data() - text_.data());
            if (!std::exchange(open, true)) blocks_.push_back({{begin, begin}});
            blocks_.back().end = begin + line.size();
            blocks_.back().only_comments = blocks_.back().only_comments && is_comment({begin, begin + line.size()});
            if (fence.empty()) {
                fence = fence_of(line);
            } else if (line.starts_with(fence) && line == fence_of(line)) {
                fence = {};
            }
        }
    }

    Scanning& source_;
    std::string_view text_;
    PythonSpans python_;
    std::vector<Block> blocks_;
    uint32_t entry_end_ = 0;
};

}  // namespace

std::string scan_directives(Scanning& source) {
    std::string bytes;
    if (source.keywords.directives.empty()) return bytes;
    DirectiveReader reader(source);
    for (const Keyword& keyword : source.keywords.directives) reader.read(keyword, bytes);
    return bytes;
}

}  // namespace luria
