#include "record/targets.h"

#include <functional>
#include <set>

#include "base/paths.h"

namespace luria {
namespace {

std::string link_to(const Document* document, const File& from) {
    if (!document || document->duplicate || document == from.document) return {};
    if (!document->scheme->cites_page) return link_to_file(*document, from.link_base);
    return concat(link_target(relative_path(document->scheme->output, from.link_base)), "#", anchor_of(*document));
}

int number_of_section(const Anchor& anchor) {
    if (anchor.kind != AnchorKind::numbered_section) return -1;
    return parse_number(anchor.text.substr(0, skip(anchor.text, 0, is_digit))).value_or(-1);
}

// The `## 3. Title` headings of a hand-written page of principles.
List<Anchor> principle_sections(const Record& record) {
    const File* page = record.file(record.config().principles);
    return page ? page->facts.anchors : List<Anchor>();
}

int highest_principle(const Record& record) {
    int highest = -1;
    for (const Scheme& scheme : record.config().schemes) {
        if (scheme.render != Render::document || scheme.output != record.config().principles) continue;
        const auto documents = record.documents(scheme);
        const auto temporary = std::ranges::partition_point(documents, std::not_fn(&Document::is_temporary));
        if (temporary != documents.begin()) highest = temporary[-1].number;
    }
    for (const Anchor& anchor : principle_sections(record)) highest = std::max(highest, number_of_section(anchor));
    return highest;
}

std::string principle_link(const Record& record, const File& from, std::string_view code) {
    if (const Document* document = record.document(code)) return link_to(document, from);
    const std::string& page = record.config().principles;
    for (const Anchor& anchor : principle_sections(record)) {
        if (number_of_section(anchor) != parse_number(code.substr(code.rfind('-') + 1)) || from.path == page) continue;
        return concat(link_target(relative_path(page, from.link_base)), "#", anchor.text);
    }
    return {};
}

std::string issue_link(std::string_view pattern, std::string_view code) {
    return replace_all(pattern, "{n}", code.substr(code.rfind('#') + 1));
}

// What would end a Markdown link is escaped; a URL's own escapes and punctuation stay.
std::string url_as_target(std::string_view url) {
    return replace_all(replace_all(replace_all(url, " ", "%20"), "(", "%28"), ")", "%29");
}

}  // namespace

void resolve_link(std::string& path, const File& from, std::string_view target) {
    target = target.substr(0, target.find('#'));
    if (target.find('%') == npos) {
        join_path(path, from.link_base, target);
    } else {
        join_path(path, from.link_base, percent_decoded(target));
    }
}

Strings fragment_targets_of(const Record& record, std::span<const File> files) {
    std::set<std::string> paths;
    std::string path;
    for (const File& from : files) {
        if (!from.facts.links_to_fragment) continue;
        for (const Link& link : from.facts.links) {
            if (fragment_of(link.target).empty()) continue;
            resolve_link(path, from, link.target);
            if (is_markdown(path) && record.judges_link(from, path)) paths.insert(path);
        }
    }
    return {paths.begin(), paths.end()};
}

std::string link_to_file(const Document& document, std::string_view folder) {
    return link_target(relative_path(document.file->path, folder));
}

std::string anchor_of(const Document& document) {
    if (document.is_temporary()) return lower(document.code);
    return concat(lower(document.scheme->prefix), "-", std::to_string(document.number));
}

Destination destination_of(const Record& record, const File& from, const Mention& mention) {
    switch (mention.kind) {
        case CodeKind::remote:
            return {url_as_target(record.remote_url(mention.code))};
        case CodeKind::remote_issue:
            return {issue_link(record.remote_of(mention.code)->issue_url, mention.code)};
        case CodeKind::principle:
            return {principle_link(record, from, mention.code)};
        case CodeKind::issue:
            if (!mention.is(Mention::cued) && parse_number(mention.code.substr(1)) <= highest_principle(record))
                return {};
            return {issue_link(record.config().issue_url, mention.code)};
        case CodeKind::temporary:
            if (const Document* heir = record.formerly(mention.code); heir && !record.document(mention.code)) {
                return {link_to(heir, from), heir->code};
            }
            [[fallthrough]];
        case CodeKind::local:
            return {link_to(record.document(mention.code), from)};
        case CodeKind::none:
            break;
    }
    return {};
}

std::string_view field_of(const Record& record, const Wikilink& wikilink) {
    const size_t colons = record.config().conventions.rich_directives ? wikilink.text.find("::") : npos;
    return colons == npos ? std::string_view() : trim(wikilink.text.substr(0, colons));
}

Destination destination_of(const Record& record, const File& from, const Wikilink& wikilink) {
    std::string_view name = wikilink.text;
    if (const std::string_view field = field_of(record, wikilink); !field.empty()) {
        const Field* declared = from.document ? from.scheme->field(field) : nullptr;
        if (!declared || !declared->is_reference()) return {};
        name = trim(name.substr(name.find("::") + 2));
    }
    const Code code = parse_code(name, record.lexicon());
    Destination destination = destination_of(record, from, Mention{code.canonical, {}, code.kind, Mention::cued});
    if (destination.target.empty()) destination.target = link_to(record.aliased(name), from);
    if (!wikilink.label.empty()) destination.label = wikilink.label;
    if (destination.label.empty()) destination.label = name;
    return destination;
}

std::vector<BareReference> bare_references(const Record& record, const File& file) {
    std::vector<BareReference> found;
    if (!file.is_prose() || !file.facts.has_bare_mention) return found;
    bool header_is_closed = false;
    for (const Mention& mention : file.facts.mentions) {
        if (!mention.is(Mention::bare)) continue;
        Destination destination = destination_of(record, file, mention);
        if (destination.target.empty()) continue;
        header_is_closed = header_is_closed || mention.is(Mention::breaks_yaml);
        found.push_back({mention, std::move(destination)});
    }
    if (header_is_closed)
        std::erase_if(found, [](const BareReference& bare) { return bare.mention.is(Mention::in_header); });
    return found;
}

}  // namespace luria
