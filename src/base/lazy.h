#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace luria {

// A value that is made when it is first wanted, from any thread. Unlike std::call_once in libstdc++, it copes with a
// maker that throws.
template <class Value>
class Lazy {
public:
    template <class Make>
    const Value& get(const Make& make) const {
        if (!ready_.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(mutex_);
            if (!value_) value_ = std::make_unique<const Value>(make());
            ready_.store(true, std::memory_order_release);
        }
        return *value_;
    }

private:
    mutable std::atomic<bool> ready_ = false;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<const Value> value_;
};

}  // namespace luria
