// Brings the generated pages up to date, without ever costing somebody a file of their own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "edit/plan.h"
#include "edit/work_folder.h"
#include "views/views.h"

namespace luria {

struct PageOptions {
    bool force = false;
    // Where to look for pages that the snapshot lacks. Without it, ignored pages are left out.
    const WorkFolder* disk = nullptr;
};

// `record` is that of the plan's snapshot. Gives what the reader should know of pages that were left alone.
Strings plan_pages(Plan& plan, const Record& record, const Pages& views, const PageOptions& options);

// What the file at the page's path should hold, if it holds `found` now.
std::string page_file(const Page& page, std::string_view found, const Lexicon& lexicon);
// Whether a file with this text may be overwritten with a page.
bool is_replaceable(std::string_view found);

}  // namespace luria
