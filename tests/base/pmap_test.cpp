#include "base/pmap.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers.hpp>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>

namespace luria {
namespace {

// Waiting work goes as wide as LURIA_JOBS says, however few cores there are.
constexpr Work wide{.waits = true};

struct Jobs {
    explicit Jobs(const char* value) { setenv("LURIA_JOBS", value, 1); }
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs() { unsetenv("LURIA_JOBS"); }
};

std::vector<int> up_to(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

void nap(int microseconds) {
    std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
}

std::set<std::thread::id> threads_used(int count, Work work) {
    const auto ids = pmap(
        [](int) {
            nap(2000);
            return std::this_thread::get_id();
        },
        up_to(count), work);
    return {ids.begin(), ids.end()};
}

TEST_CASE("results keep the order of the input, also move-only ones", "[pmap]") {
    const Jobs jobs(GENERATE("1", "3", "16"));
    const int count = GENERATE(0, 1, 500);
    const auto results = pmap(
        [](int number) {
            nap(number * 7 % 50);
            return std::make_unique<int>(number);
        },
        up_to(count), GENERATE(Work(), wide));
    std::vector<int> got;
    got.reserve(results.size());
    for (const auto& result : results) got.push_back(*result);
    CHECK(got == up_to(count));
}

TEST_CASE("the lowest failing index is thrown, after every worker has stopped", "[pmap]") {
    const Jobs jobs(GENERATE("1", "8"));
    std::atomic<int> at_work = 0;
    const auto fail_late = [&](int number) {
        ++at_work;
        nap(number == 3 ? 20000 : 100);
        --at_work;
        if (number >= 3) throw std::runtime_error(std::to_string(number));
        return number;
    };
    CHECK_THROWS_WITH(pmap(fail_late, up_to(100), wide), "3");
    CHECK(at_work == 0);
}

TEST_CASE("a nested call stays on its caller's thread", "[pmap]") {
    const Jobs jobs("4");
    const auto stayed =
        pmap([](int) { return threads_used(3, wide) == std::set{std::this_thread::get_id()}; }, up_to(8), wide);
    CHECK(stayed == std::vector<bool>(8, true));
}

TEST_CASE("LURIA_JOBS caps the threads, and 1 starts none", "[pmap]") {
    const std::set alone{std::this_thread::get_id()};
    SECTION("width 1") {
        const Jobs jobs("1");
        CHECK(threads_used(20, wide) == alone);
    }
    SECTION("too little work") {
        const Jobs jobs("8");
        CHECK(threads_used(5, {.items_per_thread = 8, .waits = true}) == alone);
    }
    SECTION("width 3") {
        const Jobs jobs("3");
        const size_t used = threads_used(60, wide).size();
        CHECK((used > 1 && used <= 3));
    }
    SECTION("unusable values") {
        const Jobs jobs(GENERATE("", "0", "-2", "many", "99999999999999999999"));
        CHECK(configured_jobs() == 8);
    }
}

}  // namespace
}  // namespace luria
