// Who depends on whom, over the references that the config lists under `reliance`.
#pragma once

#include <cstdint>
#include <vector>

#include "record/record.h"

namespace luria {

bool relies_directly(const Record& record, const Document& dependent, const Document& premise);

class Dependents {
public:
    explicit Dependents(const Record& record) : record_(record) {}

    // How many other documents depend on this one, directly or not.
    size_t count(const Document& premise);

private:
    const Record& record_;
    std::vector<uint32_t> counted_in_;  // by document: the last search that met it
    uint32_t search_ = 0;
    std::vector<const Document*> met_;
};

}  // namespace luria
