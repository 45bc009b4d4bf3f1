#include "rules/anchors.h"

#include "base/pmap.h"
#include "record/targets.h"
#include "scan/markdown.h"

namespace luria {
namespace {

template <class Range>
Anchors::Kinds kinds_of(const Range& anchors) {
    Anchors::Kinds kinds;
    Slugger slugger;
    for (const auto& anchor : anchors) {
        const bool is_heading = anchor.kind <= AnchorKind::numbered_section;
        const auto [found, added] =
            kinds.emplace(is_heading ? slugger.unique(anchor.text) : std::string(anchor.text), anchor.kind);
        found->second = std::min(found->second, anchor.kind);
    }
    return kinds;
}

std::optional<Anchors::Kinds> kinds_in(const Record& record, const Pages& views, std::string_view path) {
    if (const Page* page = views.find(path); page && page->region.empty()) {
        Outline outline;
        add_to_outline(outline, page->text, {0, page->text.size()});
        return kinds_of(outline.anchors);
    }
    const File* file = record.file(path);
    if (!file || file->reading.syntax != Syntax::markdown) return std::nullopt;
    return kinds_of(file->facts.anchors);
}

}  // namespace

Anchors::Anchors(const Record& record, const Pages& views, const Strings& paths) {
    auto kinds =
        pmap([&](const std::string& path) { return kinds_in(record, views, path); }, paths, {.items_per_thread = 64});
    for (size_t at = 0; at < paths.size(); ++at) files_.emplace_hint(files_.end(), paths[at], std::move(kinds[at]));
}

const Anchors::Kinds* Anchors::of(std::string_view path) const {
    const auto found = files_.find(path);
    return found != files_.end() && found->second ? &*found->second : nullptr;
}

}  // namespace luria
