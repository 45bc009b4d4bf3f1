// What the fuzzers share. Each is a program of one file, which defines `fuzz`.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "base/error.h"
#include "base/text.h"

namespace luria::test {

void fuzz(std::string_view input);

// Ends the run, and libFuzzer keeps the input.
inline void insist(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

// An Error is a clear refusal. Any other exception is a fault.
template <class Step>
void may_refuse(const Step& step) {
    try {
        step();
    } catch (const Error& refusal) {
        insist(*refusal.what() != '\0', "a refusal names its cause");
    }
}

inline bool lies_in(std::string_view part, std::string_view whole) {
    return part.empty() || (part.data() >= whole.data() && part.data() + part.size() <= whole.data() + whole.size());
}

}  // namespace luria::test

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer calls it
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    luria::test::may_refuse([&] {
        luria::test::fuzz({static_cast<const char*>(static_cast<const void*>(bytes)), size});
    });
    return 0;
}
