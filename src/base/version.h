#pragma once

#include <string_view>

namespace luria {

std::string_view version();
// Differs between any two builds from different sources.
std::string_view build_id();

}  // namespace luria
