#include "scan/scan.h"

#include <array>

#include "base/hash.h"
#include "base/paths.h"
#include "base/saving.h"
#include "scan/page.h"
#include "scan/scanning.h"

namespace luria {
namespace {

std::string packed_facts(const Facts& facts) {
    std::string bytes;
    bytes.reserve(facts.fields.bytes().size() + facts.body.size() + facts.mentions.bytes().size() +
                  facts.links.bytes().size() + 512);
    pack(bytes, facts);
    return bytes;
}

std::string scan_page(std::string_view text, Syntax syntax) {
    text = without_bom(text);
    const std::string converted = text.find('\r') == npos ? std::string() : with_line_feeds(text);
    if (!converted.empty()) text = converted;
    Facts facts{.stamp = stamp_of(text)};
    facts.looks_generated = facts.stamp != Stamp::none || looks_generated(text);
    const std::string exact = digest(text);
    const std::string said = facts.stamp == Stamp::ours ? std::string() : facts_digest(text, syntax);
    facts.exact_digest = exact;
    facts.facts_digest = said;
    return packed_facts(facts);
}

std::string scan_fields(Scanning& source) {
    std::string bytes;
    bytes.reserve(2 * source.frontmatter.body);
    for (const YamlField& field : source.frontmatter.fields) {
        const std::string values = packed(field.values);
        pack(bytes, WrittenField{field.name, source.lines.place(field.key), field.shape, field.quoted,
                                 List<std::string_view>(values)});
    }
    return bytes;
}

// The first line from `from` on that starts with `start`, or npos.
size_t line_starting(std::string_view text, std::string_view start, size_t from) {
    for (size_t at = text.find(start, from); at != npos; at = text.find(start, line_end(text, at))) {
        if (at == 0 || text[at - 1] == '\n' || text.substr(0, at) == byte_order_mark) return at;
    }
    return npos;
}

void read_heading(Scanning& source, Facts& facts) {
    const size_t at = line_starting(source.text, "#", source.frontmatter.body);
    if (at == npos) return;
    facts.heading = trim(slice(source.text, at, line_end(source.text, at)));
    facts.heading_place = source.lines.place({at, at + facts.heading.size()});
}

Place find_conflict(Scanning& source) {
    constexpr size_t marker_size = 7;
    size_t first = npos;
    size_t at = 0;
    for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>"}) {
        at = line_starting(source.text, marker, at);
        while (at != npos && (source.outline.is_code(at) || peek(source.text, at + marker_size) == marker[0])) {
            at = line_starting(source.text, marker, at + 1);
        }
        if (at == npos) return {};
        first = std::min(first, at);
    }
    return source.lines.place({first, first + marker_size});
}

std::string scan_regions(Scanning& source) {
    std::string bytes;
    std::string_view name;
    Span open;
    for (const ZoneSpan& zone : source.outline.zones) {
        const std::string_view said = zone.comment_in(source.text);
        if (said.starts_with("luria:")) {
            name = said;
            open = zone;
        } else if (!name.empty() && said.starts_with('/') && said.substr(1) == name) {
            const std::string text = with_line_feeds(slice(source.text, open.end, zone.begin));
            pack(bytes,
                 Region{name.substr(name.find(':') + 1), text, source.lines.place(open), source.lines.place(zone)});
            name = {};
        }
    }
    return bytes;
}

std::string scan_anchors(const Outline& outline) {
    std::string bytes;
    for (const MarkdownAnchor& anchor : outline.anchors) pack(bytes, Anchor{anchor.text, anchor.kind});
    return bytes;
}

Place find_unlinted(List<Directive> directives) {
    for (const Directive& directive : directives) {
        if (directive.name == "unlinted" && directive.scope == Scope::file) return directive.place;
    }
    return {};
}

// A field's prose is Markdown as it stands in the file, so that positions stay exact. Most of it holds nothing to find.
void outline_header(Scanning& source) {
    auto code = source.codes.begin();
    for (const YamlField& field : source.frontmatter.fields) {
        if (!source.is_prose_field(&field) && field.name != "status") continue;
        while (code != source.codes.end() && code->span.begin < field.span.begin) ++code;
        const bool has_code = code != source.codes.end() && field.span.holds(code->span.begin);
        const std::string_view value = field.span.of(source.text);
        if (!has_code && value.find('[') == npos && value.find('<') == npos) continue;
        // A block's first line is only `>-` or the like, which Markdown would take for a quotation.
        const bool is_block = is_one_of(source.text[field.span.begin], ">|");
        const size_t begin =
            is_block ? std::min(line_end(source.text, field.span.begin), field.span.end) : field.span.begin;
        add_to_outline(source.outline, source.text, {begin, field.span.end}, true);
    }
    source.outline.anchors.clear();
    source.outline.headings.clear();
}

}  // namespace

Scanning::Scanning(std::string_view bytes, Reading how, const Lexicon& words)
    : text(bytes),
      reading(how),
      lexicon(words),
      lines(bytes),
      keywords(find_keywords(bytes, words.rich_directives)),
      codes(find_codes(bytes, words, how.prose)) {
    if (!is_markdown()) return;
    frontmatter = read_frontmatter(text);
    outline_header(*this);
    add_to_outline(outline, text, {frontmatter.body, text.size()});
}

const YamlField* Scanning::field_at(size_t at) const {
    if (!in_header(at)) return nullptr;
    const auto& fields = frontmatter.fields;
    const auto after =
        std::ranges::upper_bound(fields, at, {}, [](const YamlField& field) { return field.span.begin; });
    return after != fields.begin() && after[-1].span.holds(at) ? &after[-1] : nullptr;
}

std::string Reading::key() const {
    unsigned flags = 0;
    for (const bool flag : {prose, keeps_fields, keeps_body, keeps_stamp, keeps_listed, if_small})
        flags = 2 * flags + (flag ? 1 : 0);
    return {static_cast<char>(syntax), static_cast<char>(flags)};
}

Syntax syntax_of(std::string_view path) {
    if (is_markdown(path)) return Syntax::markdown;
    return path.ends_with(".py") ? Syntax::python : Syntax::other;
}

std::string scan(std::string_view text, Reading reading, const Lexicon& lexicon) {
    if (reading.is_page()) return scan_page(text, reading.syntax);
    std::string converted;
    if (is_utf16(text)) text = converted = with_usual_saving(text);
    // Nearly every file of a large repository ends here.
    if (lexicon.loose_codes && !reading.prose && text.find(lexicon.prefixes.front()) == npos &&
        text.find("-ok") == npos)
        return {};
    if (!reading.prose && text.find('\0') != npos) return {};
    if (is_saved_oddly(text)) text = converted = with_usual_saving(text);
    Scanning source(text, reading, lexicon);
    Facts facts{.header = source.frontmatter.state, .header_problem = source.frontmatter.problem};
    if (facts.header == Header::unreadable) {
        facts.header_problem_place = source.lines.place({source.frontmatter.problem_at, source.frontmatter.problem_at});
    }

    const std::string directives = scan_directives(source);
    facts.directives = List<Directive>(directives);
    facts.unlinted = find_unlinted(facts.directives);
    const bool linted = facts.unlinted.line == 0;

    std::vector<Span> wikilink_spans;
    const std::string wikilinks =
        linted && reading.prose && !lexicon.loose_codes ? scan_wikilinks(source, wikilink_spans) : "";
    const std::string mentions = scan_mentions(source, facts, wikilink_spans);
    const std::string links = reading.prose ? scan_links(source) : "";
    const std::string regions = scan_regions(source);
    const std::string anchors = scan_anchors(source.outline);
    const auto read_fields = lexicon.loose_codes ? scan_plain_fields : scan_fields;
    const std::string fields = reading.keeps_fields ? read_fields(source) : "";
    const std::string listed = reading.keeps_listed ? scan_listed(source) : "";
    const std::string body =
        reading.keeps_body
            ? with_line_feeds(reading.keeps_fields ? text.substr(source.frontmatter.body) : without_bom(text))
            : "";
    facts.wikilinks = List<Wikilink>(wikilinks);
    facts.mentions = List<Mention>(mentions);
    facts.links = List<Link>(links);
    facts.regions = List<Region>(regions);
    facts.anchors = List<Anchor>(anchors);
    facts.fields = List<WrittenField>(fields);
    facts.listed = List<Listed>(listed);
    facts.body = body;
    if (reading.keeps_fields) read_heading(source, facts);
    if (reading.prose) facts.conflict = find_conflict(source);
    if (reading.keeps_stamp) facts.stamp = stamp_of(text);
    facts.summarise();
    return packed_facts(facts);
}

}  // namespace luria
