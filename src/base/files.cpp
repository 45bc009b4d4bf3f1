#include "base/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "base/error.h"
#include "base/hash.h"
#include "base/paths.h"

namespace luria {
namespace {

Descriptor open_if_there(const std::string& path) {
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file && errno != ENOENT && errno != ENOTDIR) fail_from_errno(path, "read");
    return file;
}

size_t size_of(int descriptor, std::string_view name) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0) fail_from_errno(name, "read");
    return status.st_size;
}

// After a failed read or write. A parent such as Node may have left a standard stream set not to block.
bool can_try_again(int descriptor, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    pollfd watched{descriptor, event, 0};
    return poll(&watched, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

void check_file_size(std::string_view path, size_t size) {
    if (size > max_file_size) fail("{}: the file is larger than the limit of {} MiB", path, max_file_size >> 20U);
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    const Descriptor old(std::exchange(number_, other.release()));
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

std::string read_all(int descriptor, std::string_view name) {
    const size_t expected = size_of(descriptor, name);
    check_file_size(name, expected);
    std::string bytes(expected + 1, '\0');
    for (size_t size = 0;;) {
        if (size == bytes.size()) bytes.resize(size * 2 + BUFSIZ);
        const ssize_t got = read(descriptor, bytes.data() + size, bytes.size() - size);
        if (got < 0 && !can_try_again(descriptor, POLLIN)) fail_from_errno(name, "read");
        if (got > 0) size += got;
        if (got == 0) {
            bytes.resize(size);
            return bytes;
        }
    }
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && !can_try_again(descriptor, POLLOUT)) fail_from_errno(name, "write");
        if (written > 0) bytes.remove_prefix(written);
    }
}

std::optional<std::string> read_file(const std::string& path) {
    const Descriptor file = open_if_there(path);
    if (!file) return std::nullopt;
    return read_all(file.get(), path);
}

std::optional<Bytes> map_file(const std::string& path) {
    const Descriptor file = open_if_there(path);
    if (!file) return std::nullopt;
    const size_t size = size_of(file.get(), path);
    if (size == 0) return Bytes();
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0);
    if (start == MAP_FAILED) fail_from_errno(path, "map");  // NOLINT(performance-no-int-to-ptr)
    return Bytes({static_cast<const char*>(start), size},
                 std::shared_ptr<void>(start, [size](void* mapping) { munmap(mapping, size); }));
}

bool is_runnable(const std::string& path) {
    std::error_code ignored;
    return access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, ignored);
}

bool is_there(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

std::string text_at(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) ? read_file(path).value_or("") : "";
}

Uninterrupted::Uninterrupted() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
}

Uninterrupted::~Uninterrupted() {
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

PendingFile::PendingFile(std::string path, std::string_view bytes, std::optional<mode_t> mode)
    : path_(std::move(path)) {
    // Not named after the file, whose name may already be as long as a name can be.
    const std::string temporary = fmt::format("{}.luria-hook-{}-{:x}.tmp", path_.substr(0, path_.rfind('/') + 1),
                                              getpid(), hash(file_name(path_)));
    struct stat old {};
    if (!mode && lstat(path_.c_str(), &old) == 0 && S_ISREG(old.st_mode)) mode = old.st_mode & 07777U;
    unlink(temporary.c_str());
    Descriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file) fail_from_errno(path_, "write");
    try {
        write_all(file.get(), bytes, path_);
        if ((mode && fchmod(file.get(), *mode) != 0) || close(file.release()) != 0) fail_from_errno(path_, "write");
    } catch (...) {
        unlink(temporary.c_str());
        throw;
    }
    temporary_ = temporary;
}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : path_(std::move(other.path_)), temporary_(std::exchange(other.temporary_, {})) {}

PendingFile::~PendingFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

void PendingFile::commit() {
    if (std::rename(temporary_.c_str(), path_.c_str()) != 0) fail_from_errno(path_, "replace");
    temporary_.clear();
}

void write_atomically(const std::string& path, std::string_view bytes, std::optional<mode_t> mode) {
    const Uninterrupted whole;
    PendingFile(path, bytes, mode).commit();
}

void create_folders(const std::string& path) {
    std::error_code problem;
    std::filesystem::create_directories(path, problem);
    if (problem) fail("{}: cannot create the folder: {}", path, problem.message());
}

}  // namespace luria
