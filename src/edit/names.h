// The numbers and file names of documents. New ones look like their neighbours.
#pragma once

#include <string>
#include <string_view>

#include "git/repository.h"
#include "record/record.h"

namespace luria {

// Above every number of the scheme here, on any local or remote-tracking branch, and in any `formerly`.
int next_number(const Repository& repository, const Record& record, const Scheme& scheme);
// Throws if no code could hold it.
void check_number(const Record& record, int number);

// How many digits the scheme's file names have at least.
size_t padding_of(const Record& record, const Scheme& scheme);
// `number`, padded as `digits` are. Three digits or more may be padded without showing it: `padding` decides.
std::string spelled_like(std::string_view digits, int number, size_t padding);

// The scheme's latest document that is no draft, or null.
const Document* newest_of(const Record& record, const Scheme& scheme);
// The document's path under another number.
std::string renumbered_path(const Record& record, const Document& document, int number);
// The path of a new document. `tail` is its padded number, its date or its temporary code's end.
std::string new_path(const Record& record, const Scheme& scheme, std::string_view tail, std::string_view title);

// A title as part of a file's name: short, in lower case, and with no punctuation but `-`. It may be empty.
std::string name_slug(std::string_view title);

}  // namespace luria
