#pragma once

#include <string>

namespace luria::test {

// Absolute paths: the binary under test, and this project's checkout.
std::string binary();
std::string source_folder();

}  // namespace luria::test
