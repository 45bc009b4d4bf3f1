// Where things are in a Markdown text, by CommonMark with GitHub's tables.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "scan/facts.h"
#include "scan/lines.h"

namespace luria {

// `markup` is whatever no zone holds: punctuation, link targets, definitions, tags.
enum class Zone : uint8_t { markup, prose, html_prose, label, inline_code, code_block, comment };

struct ZoneSpan : Span {
    Zone zone = Zone::markup;

    // What a closed comment says, trimmed. Empty for anything else.
    [[nodiscard]] std::string_view comment_in(std::string_view text) const {
        const bool is_closed = zone == Zone::comment && end - begin >= 7 && of(text).ends_with("-->");
        return is_closed ? trim(slice(text, begin + 4, end - 3)) : std::string_view();
    }
};

struct MarkdownLink {
    Span target;
    Span label;  // from its first text to its last; empty if it has none
};

struct MarkdownAnchor {
    std::string text;
    AnchorKind kind = AnchorKind::heading;
};

struct MarkdownHeading {
    Span text;
    unsigned level = 0;
};

// Spans are offsets in the whole file, in order.
struct Outline {
    std::vector<ZoneSpan> zones;
    std::vector<MarkdownLink> links;
    std::vector<MarkdownAnchor> anchors;
    std::vector<MarkdownHeading> headings;

    [[nodiscard]] Zone zone_at(size_t at) const {
        const ZoneSpan* found = span_at(zones, at);
        return found ? found->zone : Zone::markup;
    }
    [[nodiscard]] bool is_code(size_t at) const {
        const Zone zone = zone_at(at);
        return zone == Zone::inline_code || zone == Zone::code_block;
    }
};

// Adds `part` of `text`, which lies after all that `outline` holds. A YAML value is `indented` by its own syntax, so
// indentation means nothing there.
void add_to_outline(Outline& outline, std::string_view text, Span part, bool indented = false);

// The same for raw HTML. `in_anchor` says whether an <a> is open, before and after.
void add_html(Outline& outline, std::string_view text, Span part, bool is_block, bool& in_anchor);

// Gives each heading of a page its anchor: a repeated slug gets -1, -2, and so on.
class Slugger {
public:
    std::string unique(std::string_view slug);

private:
    std::map<std::string, size_t, std::less<>> repeats_;
};

}  // namespace luria
