#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace luria {

// One file's change as `git apply` takes it. A side is nothing where the file is absent.
std::string unified_diff(const std::string& path, std::optional<std::string_view> before,
                         std::optional<std::string_view> after);

}  // namespace luria
