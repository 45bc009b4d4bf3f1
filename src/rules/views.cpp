#include "base/hash.h"
#include "rules/checks.h"

namespace luria {

void check_views(const Evidence& evidence, Findings& out) {
    const Pages& views = evidence.views;
    for (const File* orphan : views.orphans) {
        Finding& finding =
            out.add("orphan-views", {orphan->path}, "the file lies among generated pages, but is not one of them");
        if (orphan->facts.stamp == Stamp::none) {
            finding.remedy = "move it to another folder";
        } else {
            mended_by(finding, "index");
        }
    }
    if (!views.ours) return;
    for (const auto& [first, second] : views.collisions) {
        out.add("page-collisions", {second->path, {}, first->path}, "{}", collision_between(*first, *second));
    }
    for (const Page& page : views.pages) {
        const File* found = evidence.record.file(page.path);
        if (page.ignored || views.find(page.path) != &page || (found && is_current(page, found->facts))) continue;
        const std::string_view fault =
            page.region.empty() ? "the page is out of date" : "the generated part is out of date";
        Finding& finding = out.add("stale-views", {page.path}, "{}", found ? fault : "the page is missing");
        finding.identity = to_hex(page.digest);
        mended_by(finding, "index");
    }
}

}  // namespace luria
