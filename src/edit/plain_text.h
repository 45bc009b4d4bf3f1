// Writing in a plain ADR, the way that its folder does.
#pragma once

#include <string>
#include <string_view>

#include "edit/plan.h"
#include "record/record.h"
#include "scan/plain.h"

namespace luria {

// `word`, which has a capital, in lower case if `model` starts that way.
std::string in_case_of(std::string_view model, std::string_view word);

// Replaces the first line of a value that stands in the frontmatter or the body, if there is one.
void set_part(Plan& plan, std::string_view path, Span PlainParts::*which, std::string_view value);

// Creates the record from the folder's template, or else in the shape of its newest record. `number` is -1 where
// records are named by date.
void create_plain_record(Plan& plan, const Record& record, const Scheme& scheme, const std::string& path, int number,
                         std::string_view title);

void supersede_plain_record(Plan& plan, const Record& record, const Document& old, const Document& successor);

}  // namespace luria
