// pmap(fn, items): a map with a pool inside, and the only place where a thread starts.
//
// Results come back in input order. It fails as a serial map would: the exception of the lowest failing index is
// rethrown once every worker has stopped. Each worker calls its own copy of `fn`, so what a mutable lambda captures by
// value (a buffer, a connection) belongs to one thread. A call from inside another one runs on its caller's thread.
#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <type_traits>
#include <vector>

namespace luria {

struct Work {
    // The fewest items that repay starting a thread.
    size_t items_per_thread = 1;
    // Work that mostly waits may use more threads than there are cores.
    bool waits = false;
};

// LURIA_JOBS, or 8 if that is unset or unusable.
size_t configured_jobs();

// Calls a task once for each index below `count`. `make_task` runs once for each worker.
void run_in_pool(size_t count, Work work, const std::function<std::function<void(size_t)>()>& make_task);

template <class Fn, class Items>
auto pmap(const Fn& fn, Items&& items, Work work = {}) {
    using Result = std::invoke_result_t<Fn&, decltype(*std::begin(items))>;
    // Neighbours in a vector<bool> share a byte, so they cannot be written from two threads.
    constexpr bool in_place = std::is_default_constructible_v<Result> && !std::is_same_v<Result, bool>;
    std::vector<std::conditional_t<in_place, Result, std::optional<Result>>> slots(std::size(items));
    run_in_pool(slots.size(), work, [&] {
        return [&, own = Fn(fn)](size_t index) mutable { slots[index] = own(std::begin(items)[index]); };
    });
    if constexpr (in_place) {
        return slots;
    } else {
        std::vector<Result> results;
        results.reserve(slots.size());
        for (auto& slot : slots) results.push_back(std::move(*slot));
        return results;
    }
}

}  // namespace luria
