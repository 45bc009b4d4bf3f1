// What each code is doing where it stands: citing, waiting for a link, or neither.
#include <set>

#include "scan/scanning.h"

namespace luria {
namespace {

constexpr size_t longest_path_part = 256;

bool is_path_part(char c) {
    return is_word(c) || is_one_of(c, "-./");
}

// `old/ADR-001`, `ADR-001-queues.md`; but not `ADR-001/ADR-002`, nor a sentence that ends in a code.
bool is_in_file_path(std::string_view text, Span code) {
    const std::string_view near = text.substr(0, code.end + longest_path_part);
    std::string_view rest = slice(text, code.end, skip(near, code.end, is_path_part));
    rest = rest.substr(0, skip_back(rest, rest.size(), [](char c) { return !is_word(c); }));
    const size_t dot = rest.rfind('.');
    if (dot != npos && rest.size() - dot <= 6 && is_lower(peek(rest, dot + 1))) return true;
    if (peek(text, code.begin - 1) != '/') return false;
    const char before = peek(text, code.begin - 2);
    return is_lower(before) || before == '.';
}

// A link in `[^ADR-001]` would end the footnote that GitHub makes of it.
bool names_footnote(std::string_view text, Span code) {
    return text.substr(0, code.begin).ends_with("[^") && peek(text, code.end) == ']';
}

// The target of `[code](target)`.
std::string_view target_after(std::string_view text, Span code) {
    constexpr size_t longest_url = 4096;
    if (peek(text, code.begin - 1) != '[' || !text.substr(code.end).starts_with("](")) return {};
    const std::string_view rest = text.substr(code.end + 2, longest_url);
    return rest.substr(0, skip(rest, 0, [](char c) { return !is_space(c) && c != ')'; }));
}

// The lines on which `unexempt` makes one kind of code count as prose.
class Unexempted {
public:
    Unexempted(List<Directive> directives, std::string_view kind) {
        for (const Directive& directive : directives) {
            if (directive.name != "unexempt" || !has(directive.arguments, kind)) continue;
            const bool whole = directive.scope == Scope::file;
            ranges_.emplace_back(whole ? 0 : directive.first.line, whole ? UINT32_MAX : directive.last.line);
        }
        std::ranges::sort(ranges_);
        for (size_t at = 1; at < ranges_.size(); ++at) {
            ranges_[at].second = std::max(ranges_[at].second, ranges_[at - 1].second);
        }
    }

    // A fence's own lines, which are `margin` away from its text, belong to the region.
    bool touches(Lines& lines, Span region, uint32_t margin) const {
        if (ranges_.empty()) return false;
        const auto after = std::ranges::upper_bound(ranges_, std::pair(lines.line_of(region.end) + margin, UINT32_MAX));
        return after != ranges_.begin() && after[-1].second >= lines.line_of(region.begin) - margin;
    }

private:
    std::vector<std::pair<uint32_t, uint32_t>> ranges_;
};

class MentionReader {
public:
    MentionReader(Scanning& source, const Facts& facts, const std::vector<Span>& wikilinks)
        : source_(source),
          text_(source.text),
          wikilinks_(wikilinks),
          code_blocks_(facts.directives, "codeblock"),
          inline_code_(facts.directives, "inline-code"),
          unlinted_(facts.unlinted.line != 0) {
        for (const Keyword& keyword : source.keywords.directives) {
            const bool names_codes = keyword.name == "inactive-ok" || keyword.name == "unresolved-ok" ||
                                     keyword.name == "url-ok" || keyword.name == "mention-ok" ||
                                     keyword.name.starts_with("ref::");
            if (names_codes) arguments_.push_back(keyword.arguments);
        }
        for (const MarkdownLink& link : source.outline.links) {
            if (source.lexicon.loose_codes && contains(link.target.of(text_), "//"))
                foreign_labels_.push_back(link.label);
        }
        std::ranges::sort(foreign_labels_, {}, &Span::begin);
        header_has_link_ = std::ranges::any_of(source.outline.links, [&](const MarkdownLink& link) {
            return source.in_header(link.target.begin) && source.is_prose_field(source.field_at(link.target.begin));
        });
    }

    void read(const Code& code, std::string& out) {
        const size_t at = code.span.begin;
        if (source_.lexicon.loose_codes && is_linked_elsewhere(code)) return;
        const YamlField* field = source_.field_at(at);
        if ((field && field->name == "formerly") || span_at(source_.keywords.former_lists, at)) return;
        Mention mention{.code = code.canonical, .place = source_.lines.place(code.span), .kind = code.kind};
        const bool in_url = span_at(source_.keywords.urls, at) != nullptr;
        if (!in_url && source_.is_markdown()) mention.traits = markdown_traits(code, field);
        if (!in_url && !span_at(arguments_, at) && is_citation(code, mention)) mention.traits |= Mention::cites;
        if (code.kind == CodeKind::remote && !source_.outline.is_code(at))
            mention.context = target_after(text_, code.span);
        if (code.kind != CodeKind::remote && field && field->shape == Shape::list && !field->flow)
            mention.context = field->name;
        if (unlinted_) mention.traits = 0;
        const bool is_linked_remote = code.kind == CodeKind::remote && !mention.context.empty();
        if (mention.is(Mention::cites) || mention.is(Mention::bare) || code.kind == CodeKind::temporary ||
            is_linked_remote)
            pack(out, mention);
    }

private:
    // Whether the code is in the label of a link to another site. Outside Markdown such a link is known by its look.
    [[nodiscard]] bool is_linked_elsewhere(const Code& code) const {
        if (span_at(foreign_labels_, code.span.begin)) return true;
        const std::string_view rest = text_.substr(code.span.end, longest_path_part);
        const std::string_view after = rest.substr(std::min(rest.find_first_of("[]<\n"), rest.size()));
        return after.starts_with("](http") || after.starts_with("]: http") || after.starts_with("<http") ||
               after.starts_with("</a>");
    }

    bool is_citation(const Code& code, const Mention& mention) {
        if (code.kind == CodeKind::remote) return true;
        if (code.kind != CodeKind::local && code.kind != CodeKind::temporary) return false;
        if (mention.place.line != line_) {
            line_ = mention.place.line;
            first_on_line_ = code.canonical;
            others_on_line_.clear();
            return true;
        }
        return code.canonical != first_on_line_ && others_on_line_.insert(code.canonical).second;
    }

    uint8_t markdown_traits(const Code& code, const YamlField* field) {
        const size_t at = code.span.begin;
        const ZoneSpan* span = span_at(source_.outline.zones, at);
        const Zone zone = span ? span->zone : Zone::markup;
        const bool in_header = source_.in_header(at);
        uint8_t traits = (in_header ? Mention::in_header : 0) | (code.cued ? Mention::cued : 0);
        const bool is_text = zone == Zone::prose || zone == Zone::html_prose || zone == Zone::label;
        if (is_text && !in_header) traits |= Mention::in_body_text;
        if (!source_.reading.prose || source_.lexicon.loose_codes) return traits;
        if (in_header && !field && follows_plain_prose(code)) return traits | Mention::bare | Mention::breaks_yaml;
        if (!span || (in_header && (header_has_link_ || !source_.is_prose_field(field))) || !is_bare(code, *span))
            return traits;
        if (zone == Zone::html_prose) traits |= Mention::in_html;
        if (field && !field->quoted && (field->flow || at == field->span.begin || field->shape != Shape::scalar)) {
            traits |= Mention::breaks_yaml;
        }
        return traits | Mention::bare;
    }

    // In `summary: see #12`, the number is a YAML comment, and a link would make it part of the value.
    [[nodiscard]] bool follows_plain_prose(const Code& code) const {
        if (code.kind != CodeKind::issue || header_has_link_) return false;
        const YamlField* before = source_.field_at(skip_back(text_, code.span.begin, is_blank) - 1);
        return source_.is_prose_field(before) && !before->quoted;
    }

    bool is_bare(const Code& code, const ZoneSpan& span) {
        if (span.zone == Zone::code_block && !code_blocks_.touches(source_.lines, span, 1)) return false;
        if (span.zone == Zone::inline_code && !inline_code_.touches(source_.lines, span, 0)) return false;
        if (span.zone == Zone::label || span.zone == Zone::comment) return false;
        // Outside plain prose no parser saw links, so one that `link --fix` wrote there is known by its look.
        if (span.zone != Zone::prose && !target_after(text_, code.span).empty()) return false;
        if (code.span.end > span.end && code.kind != CodeKind::principle && span.zone == Zone::prose &&
            source_.outline.zone_at(code.span.end - 1) != Zone::prose) {
            return false;
        }
        if (span_at(wikilinks_, code.span.begin) || names_footnote(text_, code.span)) return false;
        const bool may_name_file = code.kind == CodeKind::local || code.kind == CodeKind::temporary;
        return !may_name_file || !is_in_file_path(text_, code.span);
    }

    Scanning& source_;
    std::string_view text_;
    const std::vector<Span>& wikilinks_;
    Unexempted code_blocks_;
    Unexempted inline_code_;
    bool unlinted_;
    std::vector<Span> arguments_;
    std::vector<Span> foreign_labels_;
    bool header_has_link_ = false;
    uint32_t line_ = 0;
    std::string_view first_on_line_;
    std::set<std::string_view> others_on_line_;
};

}  // namespace

std::string scan_mentions(Scanning& source, const Facts& facts, const std::vector<Span>& wikilinks) {
    std::string bytes;
    if (source.codes.empty()) return bytes;
    bytes.reserve(source.codes.size() * 24);
    MentionReader reader(source, facts, wikilinks);
    for (const Code& code : source.codes) reader.read(code, bytes);
    return bytes;
}

}  // namespace luria
