// A record's generated pages. They depend on the snapshot alone: not on the date, the locale or LURIA_JOBS.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/record.h"

namespace luria {

inline constexpr std::string_view index_region = "index";

struct Page {
    Page() = default;
    Page(std::string where, std::string content, std::string_view region_name = {});

    std::string path;
    std::string text;
    std::string_view region;  // if set, `text` is only what stands in that region of a hand-written file
    std::string digest;
    bool ignored = false;  // untracked, and matched by the snapshot's .gitignore: written, but never judged
};

struct Pages {
    std::vector<Page> pages;  // in path order
    // Whether we judge and write them. Otherwise they are rendered only so that links into them can be checked.
    bool ours = true;
    // Markdown files in a folder of pages that are no page.
    std::vector<const File*> orphans;
    // Pairs of pages that some file systems would take for one.
    std::vector<std::pair<const Page*, const Page*>> collisions;

    [[nodiscard]] const Page* find(std::string_view path) const;
    [[nodiscard]] const Page* first_below(std::string_view folder) const;
};

Pages render_views(const Record& record);
// The same, but a page has its text only where `is_current` or a link to one of its anchors needs that.
Pages render_views_to_judge(const Record& record);

// Why a pair of `Pages::collisions` cannot both be written, said of the second.
std::string collision_between(const Page& first, const Page& second);

// Whether a file with these facts needs no rewriting: it is our rendering, or Python Luria's of the same facts.
bool is_current(const Page& page, const Facts& found);

// The two reports, for a page in `folder`. Line numbers would make a committed page stale with every edit.
std::vector<Page> render_reports(const Record& record, std::string_view folder, bool line_numbers);

}  // namespace luria
