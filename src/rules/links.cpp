// Relative links: do they lead to a file, to an anchor in it, and to the document that they claim to?
#include "base/paths.h"
#include "base/unicode.h"
#include "record/plain.h"
#include "record/targets.h"
#include "rules/checks.h"
#include "rules/excusal.h"

namespace luria {
namespace {

// A page that is not committed on purpose is as good as there.
bool is_promised(const Evidence& evidence, std::string_view path) {
    const Pages& views = evidence.views;
    const auto promised = [&](const Page* page) { return page && (page->ignored || !views.ours); };
    return promised(views.find(path)) || promised(views.first_below(path)) ||
           has(evidence.config().unchecked_pages, path);
}

// Plain records are often read on a generated site, or on GitHub, where `../../issues/3` leads somewhere.
bool is_meant_for_elsewhere(const Record& record, std::string_view path) {
    if (!record.config().conventions.adr_folders) return false;
    // `[Ann](@ann)` names a person, and whoever wrote it knows that it is no file.
    if (contains(file_name(path), "@") && !is_markdown(path) && !contains(path, "@2x")) return true;
    if (path.starts_with("../")) {
        const Views names = split(path.substr(path.rfind("../") + 3), "/");
        return !names.empty() &&
               has(Views{"issues", "pull", "pulls", "wiki", "tree", "blob", "commit", "releases", "discussions"},
                   names.front());
    }
    return std::ranges::any_of(sources_of_page(path), [&](const std::string& source) { return record.exists(source); });
}

void check_anchor(const Evidence& evidence, const At& at, std::string_view path, Findings& out) {
    const Anchors::Kinds* kinds = evidence.anchors.of(path);
    if (!kinds) return;
    const std::string fragment = percent_decoded(fragment_of(at.subject));
    auto found = kinds->find(fragment);
    if (!evidence.config().conventions.strict_anchors) {
        // GitHub tries lower case too, and every page has a top.
        if (found != kinds->end() || kinds->contains(unicode_lower(fragment)) || fragment == "top") return;
    } else if (found != kinds->end()) {
        if (found->second != AnchorKind::name) return;
        out.add("broken-anchors", at, "#{} is only an <a name> in {}, which a published site drops", fragment, path)
            .remedy = "write the anchor as <a id=\"…\">";
        return;
    }
    out.add("broken-anchors", at, "{} has no heading or anchor #{}", path, fragment);
}

// The document that a link leads to: a file, or a section of its scheme's page.
const Document* document_at(const Record& record, const File* file, std::string_view path, std::string_view target) {
    if (file && file->document) return file->document;
    const Document* section = record.document(parse_code(fragment_of(target), record.lexicon()).canonical);
    return section && section->scheme->output == path ? section : nullptr;
}

// Nearly every labelled link is like that, and then no document needs to be looked up.
bool is_named_for(std::string_view path, std::string_view code) {
    const std::string_view name = file_name(path);
    return name.starts_with(code) && is_one_of(peek(name, code.size()), ".-");
}

void check_label(const Record& record, const File& from, const Link& link, const Document* reached, Findings& out) {
    if (!reached || reached->code == link.label) return;
    const Document* named = record.cited(*reached->file, link.label);
    if (!named) return;
    Finding& finding = out.add("mismatched-links", {from.path, link.place, link.label},
                               "the link says {}, but leads to {}", link.label, reached->code);
    finding.remedy = fmt::format("label it {}, or link to {}", reached->code, link_to_file(*named, from.link_base));
}

}  // namespace

void check_links(const Evidence& evidence, const File& file, Findings& out) {
    if (!file.is_prose()) return;
    const Record& record = evidence.record;
    Excusal excusal(evidence, file, "target-ok");
    std::string path;
    for (const Link& link : file.facts.links) {
        resolve_link(path, file, link.target);
        const At at{file.path, link.place, link.target};
        if (!record.judges_link(file, path)) continue;
        const File* reached = record.file(path);
        if (!reached && !record.exists(path) && !is_promised(evidence, path) && !is_meant_for_elsewhere(record, path)) {
            const bool read_elsewhere = file.link_base != folder_of(file.path);
            excusal
                .add("broken-targets", at, "there is no {}{}", path,
                     read_elsewhere ? concat("; this text is read in ", file.link_base, "/") : "")
                .remedy = fmt::format("correct the path, or keep it: <!-- target-ok: {} — reason -->", link.target);
            continue;
        }
        if (!fragment_of(link.target).empty()) check_anchor(evidence, at, path, excusal);
        if (!link.label.empty() && !is_named_for(path, link.label))
            check_label(record, file, link, document_at(record, reached, path, link.target), out);
    }
    excusal.settle(out);
}

}  // namespace luria
