#include "support/places.h"

namespace luria::test {

std::string binary() {
    return LURIA_BINARY;
}

std::string source_folder() {
    return LURIA_SOURCE;
}

}  // namespace luria::test
