#include "edit/long_strings.h"

namespace luria {
namespace {

// The lines under `key: |`, which are indented further than it.
std::vector<Span> block_scalars(std::string_view text) {
    std::vector<Span> spans;
    size_t depth = npos;
    for (size_t begin = 0; begin < text.size(); begin = line_end(text, begin) + 1) {
        const std::string_view line = slice(text, begin, line_end(text, begin));
        const size_t indent = skip(line, 0, is_space);
        if (indent == line.size()) continue;
        if (indent > depth) {
            spans.back().end = begin + line.size();
            continue;
        }
        const std::string_view code = trim_right(line.substr(0, line.find(" #")));
        const size_t end = skip_back(code, code.size(), [](char c) { return is_digit(c) || is_one_of(c, "+-"); });
        depth = line[indent] != '#' && is_one_of(peek(code, end - 1), "|>") ? indent : npos;
        if (depth != npos) spans.push_back({begin + line.size(), begin + line.size()});
    }
    return spans;
}

class StringFinder {
public:
    StringFinder(std::string_view text, std::string_view kind, const Views& marks)
        : text_(text),
          marks_(marks),
          quotes_span_lines_(has(split("sh bash zsh fish rb rake pl pm php rs sql r ps1 nix cmake", " "), kind)),
          has_heredocs_(has(marks, "#")),
          has_lifetimes_(kind == "rs"),
          has_raw_backticks_(kind == "go") {}

    [[nodiscard]] std::vector<Span> find() const {
        std::vector<Span> spans;
        for (size_t at = 0; at < text_.size();) {
            const size_t end = string_end(at);
            if (contains(slice(text_, at, end), "\n")) spans.push_back({at, end});
            at = std::max({end, end == at ? comment_end(at) : 0, at + (text_[at] == '\\' ? 2 : 1)});
        }
        return spans;
    }

private:
    [[nodiscard]] size_t past(std::string_view closing, size_t from) const {
        const size_t at = search(text_, closing, std::min(from, text_.size()));
        return at == npos ? text_.size() : at + closing.size();
    }

    // Each of these gives `at` if none starts there.
    [[nodiscard]] size_t comment_end(size_t at) const {
        for (const std::string_view mark : marks_) {
            if (!text_.substr(at).starts_with(mark) || (mark == "#" && at > 0 && !is_space(text_[at - 1]))) continue;
            return mark == "/*" ? past("*/", at + 2) : mark == "<!--" ? past("-->", at) : line_end(text_, at);
        }
        return at;
    }

    [[nodiscard]] size_t string_end(size_t at) const {
        const std::string_view rest = text_.substr(at);
        for (const std::string_view quotes : {R"(""")", "'''"}) {
            if (rest.starts_with(quotes)) return past(quotes, at + quotes.size());
        }
        if (rest.starts_with("r#\"")) return past("\"#", at + 3);
        if (rest.starts_with("R\"") && peek(rest, skip(rest, 2, is_word)) == '(')
            return past(concat(")", slice(rest, 2, skip(rest, 2, is_word)), "\""), at);
        if (rest.starts_with("<<") && has_heredocs_) return heredoc_end(at);
        if (rest.starts_with('\'') && has_lifetimes_ && peek(rest, 2) != '\'') return at;
        return is_one_of(rest.front(), "\"'`") ? quoted_end(at) : at;
    }

    [[nodiscard]] size_t heredoc_end(size_t at) const {
        const size_t begin = skip(text_.substr(0, at + 6), at + 2, [](char c) { return is_one_of(c, "<-~ '\"\\"); });
        if (!is_upper(peek(text_, begin))) return at;
        const std::string_view word = slice(text_, begin, skip(text_, begin, is_word));
        size_t end = line_end(text_, at);
        while (end < text_.size()) {
            const size_t start = skip(text_, end + 1, is_blank);
            end = line_end(text_, start);
            if (slice(text_, start, skip(text_, start, is_word)) == word) break;
        }
        return end;
    }

    [[nodiscard]] size_t quoted_end(size_t at) const {
        const char quote = text_[at];
        size_t end = at + 1;
        for (; end < text_.size() && text_[end] != quote; ++end) {
            if (text_[end] == '\n' && quote != '`' && !quotes_span_lines_) return end;
            if (text_[end] == '\\' && !(quote == '`' && has_raw_backticks_)) ++end;
        }
        return std::min(end + 1, text_.size());
    }

    std::string_view text_;
    const Views& marks_;
    bool quotes_span_lines_;
    bool has_heredocs_;
    bool has_lifetimes_;
    bool has_raw_backticks_;
};

}  // namespace

std::vector<Span> find_long_strings(std::string_view text, std::string_view kind, const Views& marks) {
    return kind == "yml" || kind == "yaml" ? block_scalars(text) : StringFinder(text, kind, marks).find();
}

}  // namespace luria
