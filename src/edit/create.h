// `new`: a document, a journal entry or a fragment. Each gives the new file's path.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "edit/draft.h"
#include "git/repository.h"

namespace luria {

struct NewText {
    std::string title;
    std::vector<std::pair<std::string, std::string>> fields;  // a name may repeat, for a list
};

// It notes what the record's contract still asks for.
std::string create_document(Draft& draft, const Repository& repository, const Record& record, const Scheme& scheme,
                            NewText given);
std::string create_entry(Draft& draft, const Record& record, const Journal& journal, const NewText& given);
std::string create_fragment(Draft& draft, const Record& record, const Fragments& fragments, const NewText& given);

}  // namespace luria
