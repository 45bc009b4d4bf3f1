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

// Faulting memory in 4 KiB at a time took a third of a run. So malloc is told to take memory in large pieces and keep
// it, and the linker sends its requests here, to ask for huge pages. glibc can do that itself, but only if a variable
// is set before the program starts.
constexpr size_t large_piece = size_t{32} << 20U;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void* __real___mmap(void* at, size_t size, int access, int flags, int file, off_t offset);
extern "C" void* __real___sbrk(intptr_t size);

extern "C" void* __wrap___mmap(void* at, size_t size, int access, int flags, int file, off_t offset) {
    void* piece = __real___mmap(at, size, access, flags, file, offset);
    if (piece != MAP_FAILED && (flags & MAP_ANONYMOUS) != 0 && size >= large_piece) madvise(piece, size, MADV_HUGEPAGE);
    return piece;
}

// Refused, malloc turns to mmap.
extern "C" void* __wrap___sbrk(intptr_t size) {
    return size >= static_cast<intptr_t>(large_piece) ? MAP_FAILED : __real___sbrk(size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif

namespace luria {

#if defined(__APPLE__)

size_t usable_cores() {
    return std::max(1U, std::thread::hardware_concurrency());
}

void start_on_other_core(pthread_attr_t& /*attributes*/) {}

void share_cores_of(pthread_t /*other*/) {}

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

void start_on_other_core(pthread_attr_t& attributes) {
    cpu_set_t cores;
    const int own = sched_getcpu();
    if (own < 0 || sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < 2) return;
    CPU_CLR(own, &cores);
    pthread_attr_setaffinity_np(&attributes, sizeof cores, &cores);
}

void share_cores_of(pthread_t other) {
    cpu_set_t cores;
    if (pthread_getaffinity_np(other, sizeof cores, &cores) == 0) sched_setaffinity(0, sizeof cores, &cores);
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

void prepare_heap() {
#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)
    mallopt(M_TOP_PAD, 2 * large_piece);
    mallopt(M_MMAP_THRESHOLD, large_piece);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
#endif
}

void prepare_name_lookup() {
#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)
    // These two services are built into the C library; any other in nsswitch.conf would need dlopen.
    __nss_configure_lookup("hosts", "files dns");
#endif
}

}  // namespace luria
