#include "base/platform.h"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <filesystem>
#include <thread>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#else
#include <sched.h>
#endif

#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)
#include <malloc.h>
#include <nss.h>
#include <sys/mman.h>

// A static program that loads a shared library (a name service, or the `legacy.so` that Poco asks OpenSSL for) gets
// a second C library and crashes. The linker sends every dlopen here.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void* __wrap_dlopen(const char* /*file*/, int /*mode*/) {
    return nullptr;
}
#endif

namespace luria {

#if defined(__APPLE__)

size_t usable_cores() {
    return std::max(1U, std::thread::hardware_concurrency());
}

std::string own_executable() {
    uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::absolute(path.c_str());
}

timespec modified_at(const struct stat& status) {
    return status.st_mtimespec;
}

timespec changed_at(const struct stat& status) {
    return status.st_ctimespec;
}

#else

size_t usable_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
    return std::max(1U, std::thread::hardware_concurrency());
}

std::string own_executable() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

timespec modified_at(const struct stat& status) {
    return status.st_mtim;
}

timespec changed_at(const struct stat& status) {
    return status.st_ctim;
}

#endif

#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)

// Faulting memory in 4 KiB at a time took a third of a run. So each heap grows in one large step, never shrinks, and
// goes on from the next boundary of a huge page.
namespace {

constexpr size_t heap_step = size_t{64} << 20U;  // also the size and alignment of a thread's heap
constexpr size_t huge_page = size_t{2} << 20U;

void skip_to_huge_pages(bool only_if_new) {
    // Being larger than most free pieces, this lands where the heap goes on. It is never touched, so it costs nothing.
    void* filler = malloc(huge_page + BUFSIZ);
    const auto address = reinterpret_cast<uintptr_t>(filler);
    if (!filler || (only_if_new && address % heap_step > huge_page / 8)) return free(filler);
    const size_t gap = -(address + BUFSIZ) % huge_page + BUFSIZ;
    filler = realloc(filler, gap - BUFSIZ / 2);  // it shrinks in place
    madvise(static_cast<char*>(filler) + gap, heap_step - 2 * huge_page, MADV_HUGEPAGE);
}

}  // namespace

void prepare_heap() {
    mallopt(M_TOP_PAD, heap_step);
    mallopt(M_MMAP_THRESHOLD, heap_step / 2);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    skip_to_huge_pages(false);
}

// A thread may inherit the heap of one that has ended.
void prepare_thread_heap() {
    skip_to_huge_pages(true);
}

#else

void prepare_heap() {}
void prepare_thread_heap() {}

#endif

void prepare_name_lookup() {
#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)
    // These two services are built into the C library; any other in nsswitch.conf would need dlopen.
    __nss_configure_lookup("hosts", "files dns");
#endif
}

}  // namespace luria
