#include "base/files.h"

#include <catch2/catch_test_macros.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <future>

namespace luria {

TEST_CASE("a stream that is set not to block is waited for", "[files]") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    for (const int end : ends) fcntl(end, F_SETFL, O_NONBLOCK);
    const Descriptor from(ends[0]);
    const std::string text(1U << 20U, 'x');
    auto writer = std::async(std::launch::async, [&] { write_all(Descriptor(ends[1]).get(), text, "a pipe"); });
    CHECK(read_all(from.get(), "a pipe").size() == text.size());
    writer.get();
}

}  // namespace luria
