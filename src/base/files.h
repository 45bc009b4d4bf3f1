#pragma once

#include <sys/types.h>

#include <csignal>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.h"

namespace luria {

// The largest file that is read. Real records' largest pages have 5 MB.
inline constexpr size_t max_file_size = size_t{256} << 20U;

// Throws, naming `path`, if `size` is past that limit.
void check_file_size(std::string_view path, size_t size);

// Closes its file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    [[nodiscard]] int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

// Everything up to the end of the input. `name` is for errors.
std::string read_all(int descriptor, std::string_view name);
void write_all(int descriptor, std::string_view bytes, std::string_view name);

// Nothing if there is no such file. Any other failure throws.
std::optional<std::string> read_file(const std::string& path);
// The same without a copy, for files that are only ever replaced by rename.
std::optional<Bytes> map_file(const std::string& path);

// A regular file with permission to run, through any symlinks.
bool is_runnable(const std::string& path);
// Anything at all, a dangling symlink too.
bool is_there(const std::string& path);
// Empty unless it is a regular file.
std::string text_at(const std::string& path);

// Holds back the signals that end a process, so that no temporary file or lock outlives it.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();

private:
    sigset_t before_{};
};

// New content for `path`, written beside it. It takes that name on `commit`, and is removed otherwise.
class PendingFile {
public:
    // Without `mode` the file keeps the one it has; a new one gets the default.
    PendingFile(std::string path, std::string_view bytes, std::optional<mode_t> mode = std::nullopt);
    PendingFile(PendingFile&& other) noexcept;
    PendingFile& operator=(PendingFile&&) = delete;
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    void commit();

private:
    std::string path_;
    std::string temporary_;
};

// The file is wholly old or wholly new, whatever happens. A symlink at `path` is replaced, not followed.
void write_atomically(const std::string& path, std::string_view bytes, std::optional<mode_t> mode = std::nullopt);
void create_folders(const std::string& path);

}  // namespace luria
