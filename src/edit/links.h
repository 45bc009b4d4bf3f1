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
};

// Whether `new_links` may find anything, which is known without reading the file.
bool wants_links(const Record& record, const File& file);
// In the order of `text`, which is what the file holds.
std::vector<NewLink> new_links(const Record& record, const File& file, std::string_view text);

}  // namespace luria
