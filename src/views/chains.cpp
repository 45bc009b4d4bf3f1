#include "views/render.h"

namespace luria {

std::vector<Page> render_chains(const Record& /*record*/) {
    return {};
}

}  // namespace luria
