#pragma once

#include <string_view>

#include "edit/header.h"
#include "record/record.h"

namespace luria {

// Makes a new document's frontmatter meet its scheme's contract: drops the template's placeholders that would be
// errors, and fills in what is required. Fields in `given` are left alone, and a reference is never made up.
void meet_contract(HeaderEditor& header, const Record& record, const Scheme& scheme, std::string_view code,
                   const Strings& given);

}  // namespace luria
