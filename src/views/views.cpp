#include "views/views.h"

#include <functional>
#include <map>

#include "base/hash.h"
#include "base/paths.h"
#include "base/pmap.h"
#include "base/unicode.h"
#include "git/path_rules.h"
#include "scan/page.h"
#include "views/render.h"

namespace luria {
namespace {

using Unit = std::function<std::vector<Page>()>;

// To judge a page takes only its digest, unless a link points into it or the file has other wording.
void drop_idle_text(const Record& record, Page& page) {
    const File* found = record.file(page.path);
    const bool digest_settles_it =
        !found || found->facts.stamp == Stamp::ours || found->facts.exact_digest == page.digest;
    if (digest_settles_it && !std::ranges::binary_search(record.fragment_targets(), page.path))
        std::string().swap(page.text);
}

std::vector<Unit> units_of(const Record& record, bool all_text, const Trim& trim_page) {
    const Config& config = record.config();
    if (config.conventions.adr_folders) return {[&] { return render_index_regions(record); }};
    const auto needs_text = [&](std::string_view place) {
        const auto lies_there = [&](const std::string& path) { return path == place || is_below(path, place); };
        return all_text || std::ranges::any_of(record.fragment_targets(), lies_there);
    };
    std::vector<Unit> units;
    for (const Scheme& scheme : config.schemes) {
        units.emplace_back([&, in_full = needs_text(scheme.output)] {
            if (scheme.render != Render::index) return render_document_page(record, scheme);
            return in_full ? render_index(record, scheme, trim_page) : name_index(record, scheme);
        });
    }
    for (const Journal& journal : config.journals)
        units.emplace_back([&] { return render_journal(record, journal, trim_page); });
    for (const Lineage& lineage : record.graph().lineages()) {
        units.emplace_back([&, in_full = needs_text(lineage.chain->output)] {
            return in_full ? render_chain(record, lineage) : std::vector{Page(lineage.chain->output, "")};
        });
    }
    static_cast<void>(record.citations());  // here, where it can go wide
    units.emplace_back([&] { return render_reports(record, config.reports, false); });
    units.emplace_back([&] { return render_badges(record); });
    return units;
}

// Python Luria 1.x writes its views on the default branch only, in words of its own.
bool are_ours(const Record& record) {
    const Config& config = record.config();
    if (config.views != ViewPolicy::automatic) return config.views == ViewPolicy::check;
    if (!config.conventions.yields_views) return true;
    const auto any_stamped = [&](Stamp stamp) {
        return std::ranges::any_of(
            record.files(), [&](const File& file) { return file.role == Role::page && file.facts.stamp == stamp; });
    };
    return any_stamped(Stamp::ours) || !any_stamped(Stamp::theirs);
}

void find_orphans(const Record& record, Pages& views) {
    const Config& config = record.config();
    const Strings folders = view_folders(config);
    const std::string lineage = join_path(config.reports, lineage_report_name);
    for (const File& file : record.files()) {
        if (file.role != Role::page && !file.reading.keeps_stamp) continue;
        if (!has(folders, folder_of(file.path)) || !ends_ignoring_case(file.path, ".md") || views.find(file.path))
            continue;
        if (has(config.unchecked_pages, file.path) || (config.conventions.yields_views && file.path == lineage))
            continue;
        if (views.ours || file.facts.stamp == Stamp::none) views.orphans.push_back(&file);
    }
}

void find_collisions(Pages& views) {
    std::map<std::string, const Page*> by_name;
    for (const Page& page : views.pages) {
        const auto [first, added] = by_name.emplace(folded(page.path), &page);
        if (!added) views.collisions.emplace_back(first->second, &page);
    }
}

Pages pages_of(const Record& record, bool to_write) {
    constexpr size_t files_worth_a_thread = 500;
    Pages views{.ours = are_ours(record)};
    const Trim trim_page = [&](Page& page) {
        if (!to_write) drop_idle_text(record, page);
    };
    const std::vector<Unit> units = units_of(record, views.ours || to_write, trim_page);
    const Work work{.items_per_thread = record.files().size() < files_worth_a_thread ? units.size() : 1};
    for (std::vector<Page>& pages : pmap([](const Unit& unit) { return unit(); }, units, work)) {
        std::ranges::move(pages, std::back_inserter(views.pages));
    }
    std::ranges::stable_sort(views.pages, {}, &Page::path);
    PathRules rules(record.snapshot());
    for (Page& page : views.pages) page.ignored = !record.exists(page.path) && rules.ignores(page.path);
    find_orphans(record, views);
    find_collisions(views);
    return views;
}

}  // namespace

Page::Page(std::string where, std::string content, std::string_view region_name)
    : path(std::move(where)), text(std::move(content)), region(region_name), digest(luria::digest(text)) {}

const Page* Pages::find(std::string_view path) const {
    const auto found = std::ranges::lower_bound(pages, path, std::less<>(), &Page::path);
    return found != pages.end() && found->path == path ? &*found : nullptr;
}

const Page* Pages::first_below(std::string_view folder) const {
    const auto found = std::ranges::lower_bound(pages, concat(folder, "/"), {}, &Page::path);
    return found != pages.end() && is_below(found->path, folder) ? &*found : nullptr;
}

Pages render_views(const Record& record) {
    return pages_of(record, true);
}

Pages render_views_to_judge(const Record& record) {
    return pages_of(record, false);
}

std::string collision_between(const Page& first, const Page& second) {
    if (first.path == second.path) return "two values would be written to this one page";
    return concat("on macOS and Windows this page is the same file as ", first.path);
}

bool is_current(const Page& page, const Facts& found) {
    if (!page.region.empty()) {
        return std::ranges::all_of(found.regions, [&](const Region& region) {
            return region.name != page.region || region.text == page.text;
        });
    }
    if (found.exact_digest == page.digest) return true;
    return found.stamp != Stamp::ours && found.facts_digest == facts_digest(page.text, page_reading(page.path).syntax);
}

}  // namespace luria
