#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scan/codes.h"
#include "scan/frontmatter.h"
#include "scan/keywords.h"
#include "scan/lines.h"
#include "scan/markdown.h"
#include "scan/scan.h"

namespace luria {

// One file while it is being scanned: its text, and the structure that the scanners share.
struct Scanning {
    Scanning(std::string_view bytes, Reading how, const Lexicon& words);

    [[nodiscard]] bool is_markdown() const { return reading.syntax == Syntax::markdown; }
    [[nodiscard]] bool in_header(size_t at) const { return frontmatter.yaml.holds(at); }
    // The frontmatter field whose value holds `at`, or null.
    [[nodiscard]] const YamlField* field_at(size_t at) const;
    [[nodiscard]] bool is_prose_field(const YamlField* field) const {
        return field && has(lexicon.prose_fields, field->name);
    }

    std::string_view text;
    Reading reading;
    const Lexicon& lexicon;
    Lines lines;
    Frontmatter frontmatter;
    Outline outline;
    Keywords keywords;
    std::vector<Code> codes;
};

// Each gives the bytes of a List. Mentions depend on the directives, which `facts` holds by then.
std::string scan_directives(Scanning& source);
std::string scan_wikilinks(Scanning& source, std::vector<Span>& spans);
std::string scan_mentions(Scanning& source, const Facts& facts, const std::vector<Span>& wikilinks);
std::string scan_links(Scanning& source);
std::string scan_plain_fields(Scanning& source);
std::string scan_listed(Scanning& source);

// The comments and the triple-quoted strings of a Python program.
struct PythonSpans {
    std::vector<Span> comments;
    std::vector<Span> long_strings;
};
PythonSpans python_spans(std::string_view text);

}  // namespace luria
