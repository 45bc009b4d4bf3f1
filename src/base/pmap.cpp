#include "base/pmap.h"

#include <concurrentqueue.h>

#include <atomic>
#include <exception>
#include <mutex>

#include "base/platform.h"
#include "base/text.h"

namespace luria {
namespace {

thread_local bool inside_pool = false;

using MakeTask = std::function<std::function<void(size_t)>()>;

class Pool {
public:
    // Indices travel in runs, so that the queue costs little beside a tiny task; many runs each keep workers even.
    Pool(size_t count, size_t width, bool waits, const MakeTask& make_task)
        : make_task_(make_task), count_(count), run_(waits ? 1 : count / (width * 64) + 1), failed_at_(count) {
        moodycamel::ProducerToken producer(starts_);
        for (size_t start = 0; start < count; start += run_) {
            if (!starts_.enqueue(producer, start)) throw std::bad_alloc();
        }
    }

    // False if the system has no more threads to give. std::thread cannot be told where to start.
    bool start_worker(pthread_t& thread) {
        const auto run = [](void* pool) -> void* {
            share_cores_of(static_cast<Pool*>(pool)->caller_);
            static_cast<Pool*>(pool)->work();
            return nullptr;
        };
        pthread_attr_t attributes;
        if (pthread_attr_init(&attributes) != 0) return false;
        start_on_other_core(attributes);
        // A sandbox may forbid choosing cores.
        const bool started =
            pthread_create(&thread, &attributes, run, this) == 0 || pthread_create(&thread, nullptr, run, this) == 0;
        pthread_attr_destroy(&attributes);
        return started;
    }

    void work() {
        inside_pool = true;
        size_t index = 0;
        try {
            const auto task = make_task_();
            for (size_t start = 0; starts_.try_dequeue(start);) {
                for (index = start; index < std::min({start + run_, count_, failed_at_.load()}); ++index) task(index);
            }
        } catch (...) {
            const std::scoped_lock lock(failure_mutex_);
            if (index < failed_at_) {
                failed_at_ = index;
                failure_ = std::current_exception();
            }
        }
        inside_pool = false;
    }

    void rethrow_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    const MakeTask& make_task_;
    pthread_t caller_ = pthread_self();
    size_t count_;
    size_t run_;
    // One producer, so runs leave in order: every index below a failing one has been taken already.
    moodycamel::ConcurrentQueue<size_t> starts_{0};
    std::atomic<size_t> failed_at_;
    std::mutex failure_mutex_;
    std::exception_ptr failure_;
};

size_t width_for(size_t count, Work work) {
    const size_t worthwhile = count / std::max<size_t>(work.items_per_thread, 1);
    if (inside_pool || worthwhile < 2) return 1;
    return std::min({worthwhile, configured_jobs(), work.waits ? worthwhile : usable_cores()});
}

}  // namespace

size_t configured_jobs() {
    constexpr int default_jobs = 8;
    const int jobs = parse_number(trim(environment("LURIA_JOBS"))).value_or(0);
    return jobs > 0 ? jobs : default_jobs;
}

void run_in_pool(size_t count, Work work, const MakeTask& make_task) {
    const size_t width = width_for(count, work);
    if (width == 1) {
        const auto task = make_task();
        for (size_t index = 0; index < count; ++index) task(index);
        return;
    }
    Pool pool(count, width, work.waits, make_task);
    std::vector<pthread_t> threads;
    threads.reserve(width);
    for (pthread_t thread{}; threads.size() + 1 < width && pool.start_worker(thread);) threads.push_back(thread);
    pool.work();
    for (const pthread_t thread : threads) pthread_join(thread, nullptr);
    pool.rethrow_failure();
}

}  // namespace luria
