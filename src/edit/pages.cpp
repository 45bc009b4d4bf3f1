#include "edit/pages.h"

#include "base/error.h"
#include "base/paths.h"
#include "scan/page.h"

namespace luria {
namespace {

bool is_up_to_date(const Record& record, const Page& page, std::string_view found) {
    const std::string facts = scan(found, page_reading(page.path), record.lexicon());
    return is_current(page, unpack_facts(facts));
}

// A clone on macOS or Windows could hold only one of `README.md` and `readme.md`.
void refuse_namesake(const Plan& plan, const Record& record, const Page& page) {
    for (const Entry& entry : record.snapshot().below(folder_of(page.path))) {
        if (!equal_ignoring_case(entry.path, page.path) || !plan.find(entry.path)) continue;
        fail<Refusal>("{}: on macOS and Windows this page is the same file as {}, so nothing was changed; rename that",
                      page.path, entry.path);
    }
}

// False if somebody's own file is in the way.
bool plan_page(Plan& plan, const Record& record, const Page& page, const PageOptions& options) {
    const File* known = record.file(page.path);
    if ((known && is_current(page, known->facts)) || (page.ignored && !options.disk)) return true;
    std::optional<std::string> found = plan.find(page.path);
    const bool in_snapshot = found.has_value();
    if (!found && options.disk && !plan.changes().contains(page.path)) found = options.disk->read(page.path);
    if (!found) {
        refuse_namesake(plan, record, page);
        plan.write(page.path, page.text);
        return true;
    }
    if (!in_snapshot && is_up_to_date(record, page, *found)) return true;
    if (page.region.empty() && !options.force && !is_replaceable(*found)) return false;
    std::string text = page_file(page, *found, record.lexicon());
    if (in_snapshot) {
        plan.write(page.path, std::move(text));
    } else {
        plan.write_over(page.path, std::move(*found), std::move(text));
    }
    return true;
}

}  // namespace

bool is_replaceable(std::string_view found) {
    return stamp_of(found) != Stamp::none || looks_generated(with_line_feeds(without_bom(found)));
}

std::string page_file(const Page& page, std::string_view found, const Lexicon& lexicon) {
    if (page.region.empty()) return in_style_of(found, page.text);
    refuse_if_saved_oddly(page.path, found);
    const std::string packed = scan(found, {.syntax = Syntax::markdown, .prose = true}, lexicon);
    const Facts facts = unpack_facts(packed);
    Lines lines(found);
    Splices splices;
    for (const Region& region : facts.regions) {
        if (region.name != page.region || region.text == page.text) continue;
        splices.push_back({{lines.offset(region.open) + region.open.length, lines.offset(region.close)},
                           replace_all(page.text, "\n", line_end_of(found))});
    }
    return spliced(found, std::move(splices));
}

Strings plan_pages(Plan& plan, const Record& record, const Pages& views, const PageOptions& options) {
    if (!views.ours && !options.force) {
        return {record.config().views == ViewPolicy::ignore
                    ? "the views were left alone, as `hook.views` says; `luria-hook index --force` writes them"
                    : "the views were left to Python Luria; `luria-hook index --force` takes them over"};
    }
    for (const auto& [first, second] : views.collisions) {
        fail<Refusal>("{}: {}, so nothing was changed; rename one of the two values", second->path,
                      collision_between(*first, *second));
    }
    Strings notes;
    for (const File* orphan : views.orphans) {
        if (orphan->facts.stamp == Stamp::none) {
            notes.push_back(concat(orphan->path, " is no generated page and was kept; move it to another folder"));
        } else {
            plan.remove(orphan->path);
        }
    }
    std::string refused;
    for (const Page& page : views.pages) {
        if (!plan_page(plan, record, page, options)) {
            append(refused, page.path, ": a generated page belongs here, but this file looks hand-written\n");
        }
    }
    if (!refused.empty()) {
        fail<Refusal>("{}nothing was changed; move your text elsewhere, or overwrite it: luria-hook index --force",
                      refused);
    }
    return notes;
}

}  // namespace luria
