// Turns bare references and wikilinks into links.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edit/plan.h"
#include "record/record.h"

namespace luria {

struct NewLink {
    Place place;
    Splice splice;
    std::string_view code;  // empty for a wikilink
};

// Whether `new_links` may find anything, which is known without reading the file.
bool wants_links(const Record& record, const File& file);
// In the order of `text`, which is what the file holds.
std::vector<NewLink> new_links(const Record& record, const File& file, std::string_view text);

// Links the bare references to these codes, which have just come to name a document.
void link_codes(Plan& plan, const Record& record, const Strings& codes);
// `link --fix`, without the relations. Where a published site needs it, it also turns `<a name>` into `<a id>`.
void link_files(Plan& plan, const Record& record, const PathTest& wanted);

}  // namespace luria
