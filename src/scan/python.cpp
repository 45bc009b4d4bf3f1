#include "scan/scanning.h"

namespace luria {
namespace {

// A short string that is never closed ends with its line, so that one stray quote hides nothing further down.
size_t end_of_string(std::string_view text, size_t at, std::string_view quote) {
    for (at += quote.size(); at < text.size(); ++at) {
        if (text[at] == '\\') {
            at += text.substr(at + 1).starts_with("\r\n") ? 2 : 1;
        } else if (text[at] == quote[0] && text.substr(at).starts_with(quote)) {
            return at + quote.size();
        } else if (text[at] == '\n' && quote.size() == 1) {
            return at;
        }
    }
    return text.size();
}

}  // namespace

PythonSpans python_spans(std::string_view text) {
    PythonSpans spans;
    const auto is_plain = [](char c) { return c != '#' && c != '"' && c != '\''; };
    for (size_t at = skip(text, 0, is_plain); at < text.size(); at = skip(text, at, is_plain)) {
        const size_t begin = at;
        const bool is_long = peek(text, at + 1) == text[at] && peek(text, at + 2) == text[at];
        if (text[at] == '#') {
            at = line_end(text, at);
            spans.comments.push_back({begin, at});
        } else {
            at = end_of_string(text, at, text.substr(at, is_long ? 3 : 1));
            if (is_long) spans.long_strings.push_back({begin, at});
        }
    }
    return spans;
}

}  // namespace luria
