#include "base/platform.h"

#include <algorithm>
#include <filesystem>
#include <thread>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#else
#include <sched.h>
#endif

#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)
#include <nss.h>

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

void prepare_name_lookup() {
#if defined(LURIA_FULLY_STATIC) && defined(__GLIBC__)
    // These two services are built into the C library; any other in nsswitch.conf would need dlopen.
    __nss_configure_lookup("hosts", "files dns");
#endif
}

}  // namespace luria
