#include "catalogue/catalogue.h"

namespace luria {

std::span<const Rule> relation_rules() {
    return {};
}

}  // namespace luria
