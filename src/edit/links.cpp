#include "edit/links.h"

#include <set>

#include "base/paths.h"
#include "edit/header.h"
#include "record/targets.h"
#include "scan/frontmatter.h"

namespace luria {
namespace {

std::string markup(std::string_view label, std::string_view target, uint8_t traits) {
    std::string safe = replace_all(target, "\"", "%22");
    if ((traits & Mention::in_html) != 0) return concat("<a href=\"", safe, "\">", label, "</a>");
    if ((traits & Mention::in_header) != 0) safe = replace_all(safe, "'", "%27");
    return concat("[", label, "](", safe, ")");
}

// `!` would make an image of the link, and a backslash would undo its bracket.
Splice link_at(std::string_view text, Span span, std::string_view label, std::string_view target, uint8_t traits) {
    std::string link = markup(label, target, traits);
    const char before = peek(text, span.begin - 1);
    const size_t sign = span.begin - 1;
    if (link[0] != '[' || !is_one_of(before, "!\\")) return {span, std::move(link)};
    const bool is_escaped = (sign - skip_back(text, sign, [](char c) { return c == '\\'; })) % 2 == 1;
    if (is_escaped) return {span, std::move(link)};
    if ((traits & Mention::in_header) == 0) return {{sign, span.end}, concat("\\", text.substr(sign, 1), link)};
    return {{sign, span.end}, concat(before == '!' ? "&excl;" : "&bsol;", link)};
}

Span span_of(Lines& lines, const Place& place) {
    const size_t begin = lines.offset(place);
    return {begin, begin + place.length};
}

// `summary: [[ADR-001]] says` is no YAML, and `summary: [[ADR-001]]` is a list.
bool keeps_header(std::string_view text, const std::vector<NewLink>& links, size_t body) {
    Splices splices;
    for (const NewLink& link : links) {
        if (link.splice.span.begin < body) splices.push_back(link.splice);
    }
    return splices.empty() || read_frontmatter(spliced(text.substr(0, body), splices)).state == Header::read;
}

// A heading must equal its title, and a title cannot hold a link. So a code there goes in backticks, in both.
void link_file(Plan& plan, const Record& record, const File& file, const Strings* codes) {
    const std::string text = plan.lines(file.path);
    const bool is_titled = file.document && file.facts.value("title") == parse_heading(file.facts.heading).title;
    bool changes_title = false;
    Splices splices;
    for (NewLink& link : new_links(record, file, text)) {
        if (codes && !has(*codes, link.code)) continue;
        if (is_titled && link.place.line == file.facts.heading_place.line) {
            Lines lines(text);
            const Span span = span_of(lines, link.place);
            link.splice = {span, concat("`", span.of(text), "`")};
            changes_title = true;
        }
        splices.push_back(std::move(link.splice));
    }
    plan.splice(file.path, std::move(splices));
    if (!changes_title) return;
    const std::string linked = plan.text(file.path);
    HeaderEditor(plan, file.path).set("title", parse_heading(Lines(linked).line(file.facts.heading_place.line)).title);
}

void turn_names_into_ids(Plan& plan, const Record& record, const PathTest& wanted) {
    std::set<std::pair<std::string, std::string>> linked;
    std::string path;
    for (const File& file : record.files()) {
        if (!contains(file.facts.links.bytes(), "#") || !wanted(file.path)) continue;
        for (const Link& link : file.facts.links) {
            if (fragment_of(link.target).empty()) continue;
            resolve_link(path, file, link.target);
            linked.emplace(path, percent_decoded(fragment_of(link.target)));
        }
    }
    for (const std::string& target : record.fragment_targets()) {
        const File* file = record.file(target);
        for (const Anchor& anchor : file ? file->facts.anchors : List<Anchor>()) {
            if (anchor.kind != AnchorKind::name || !linked.contains({target, std::string(anchor.text)})) continue;
            const std::string text = plan.text(target);
            const std::string quoted = concat("=\"", anchor.text, "\"");
            const size_t at = search(text, "<a name" + quoted);
            if (at != npos && !contains(text, " id" + quoted)) plan.splice(target, {{{at + 3, at + 7}, "id"}});
        }
    }
}

}  // namespace

bool wants_links(const Record& record, const File& file) {
    if (!has(record.config().rules, "wikilinks")) return false;
    return !file.facts.wikilinks.empty() || !bare_references(record, file).empty();
}

std::vector<NewLink> new_links(const Record& record, const File& file, std::string_view text) {
    Lines lines(text);
    std::vector<NewLink> links;
    for (const auto& [mention, destination] : bare_references(record, file)) {
        Span span = span_of(lines, mention.place);
        const std::string_view label = destination.label.empty() ? span.of(text) : destination.label;
        if (peek(text, span.begin - 1) == '[' && peek(text, span.end) == ']' && peek(text, span.begin - 2) != '\\') {
            span = {span.begin - 1, span.end + 1};
        }
        links.push_back({mention.place, link_at(text, span, label, destination.target, mention.traits), mention.code});
    }
    for (const Wikilink& wikilink : file.facts.wikilinks) {
        const Destination destination = destination_of(record, file, wikilink);
        if (destination.target.empty()) continue;
        Splice splice =
            link_at(text, span_of(lines, wikilink.place), destination.label, destination.target, wikilink.traits);
        if (const std::string_view field = field_of(record, wikilink); !field.empty()) {
            if ((wikilink.traits & Mention::in_header) != 0) continue;  // no statement counts there
            const std::string_view name = trim(wikilink.text.substr(wikilink.text.find("::") + 2));
            const Code code = parse_code(name, record.lexicon());
            append(splice.text, " <!-- ref::", field, ": ", code.kind == CodeKind::none ? name : code.canonical,
                   " -->");
        }
        links.push_back({wikilink.place, std::move(splice)});
    }
    std::ranges::sort(links, {}, &NewLink::place);
    const Frontmatter header = read_frontmatter(text);
    if (header.state == Header::read && !keeps_header(text, links, header.body)) {
        std::erase_if(links, [&](const NewLink& link) { return link.splice.span.begin < header.body; });
    }
    return links;
}

void link_codes(Plan& plan, const Record& record, const Strings& codes) {
    for (const File& file : record.files()) {
        const auto is_one = [&](const Mention& mention) {
            return mention.is(Mention::bare) && has(codes, mention.code);
        };
        if (std::ranges::any_of(file.facts.mentions, is_one) && wants_links(record, file))
            link_file(plan, record, file, &codes);
    }
}

void link_files(Plan& plan, const Record& record, const PathTest& wanted) {
    for (const File& file : record.files()) {
        if (wanted(file.path) && wants_links(record, file)) link_file(plan, record, file, nullptr);
    }
    if (record.config().conventions.strict_anchors) turn_names_into_ids(plan, record, wanted);
}

}  // namespace luria
