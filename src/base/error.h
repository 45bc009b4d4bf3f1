#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>
#include <utility>

namespace luria {

// A failure to judge or to act. `main` prints it and exits 2. A fault in the record is a Finding instead.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A write that was declined to protect somebody's file. Nothing has changed, and the exit code is 1.
class Refusal : public Error {
public:
    using Error::Error;
};

template <class Kind = Error, class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Kind(fmt::format(format, std::forward<Args>(args)...));
}

// Throws "`path`: cannot `action`: <errno's text>".
[[noreturn]] void fail_from_errno(std::string_view path, std::string_view action);

}  // namespace luria
