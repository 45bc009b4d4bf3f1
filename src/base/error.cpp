#include "base/error.h"

#include <cerrno>
#include <system_error>

namespace luria {

void fail_from_errno(std::string_view path, std::string_view action) {
    fail("{}: cannot {}: {}", path, action, std::generic_category().message(errno));
}

}  // namespace luria
