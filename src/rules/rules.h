#pragma once

#include <vector>

#include "base/date.h"
#include "catalogue/finding.h"
#include "views/views.h"

namespace luria {

struct Terms {
    Moment today;
    Strings fail_on;  // beside the config's own; `warning` stands for every rule
};

// Adds to `verdict` what the record's rules find, with the config's dials applied, in no order and without excerpts.
void apply_rules(const Record& record, const Pages& views, const Terms& terms, Verdict& verdict);

// Whether a verdict or a page could depend on a file having the mentions and links that `excerpt` has. That is one of
// the record's files, with no other facts.
bool may_matter(const Record& record, const File& excerpt, const Terms& terms);

}  // namespace luria
