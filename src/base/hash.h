#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace luria {

// Quick, and the same on every machine. For tables and checksums, not against forgery.
uint64_t hash(std::string_view bytes, uint64_t seed = 0);

// 128 bits, as 16 raw bytes: wide enough to stand for the text.
std::string digest(std::string_view bytes);

std::string to_hex(std::string_view bytes);

}  // namespace luria
