// Writing in a plain ADR, the way that its folder does.
#pragma once

#include <string>
#include <string_view>

#include "edit/plan.h"
#include "record/record.h"

namespace luria {

// `word`, which has a capital, in lower case if `model` starts that way.
std::string in_case_of(std::string_view model, std::string_view word);

// Creates the record from the folder's template, or else in the shape of its newest record. `number` is -1 where
// records are named by date.
void create_plain_record(Plan& plan, const Record& record, const Scheme& scheme, const std::string& path, int number,
                         std::string_view title);

void supersede_plain_record(Plan& plan, const Record& record, const Document& old, const Document& successor);

}  // namespace luria
