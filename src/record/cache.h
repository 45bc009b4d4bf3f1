// Files under `luria-hook/` in the git folder. They are only ever a saving: a failure to read or write one is ignored.
#pragma once

#include <string>
#include <string_view>

#include "base/bytes.h"

namespace luria {

// Files that serve one purpose. Only the newest few are kept.
struct CacheFamily {
    std::string_view name;
    size_t kept;
};

class Cache {
public:
    // With no folder, nothing is ever found or kept.
    explicit Cache(std::string folder = {}, bool writable = true) : folder_(std::move(folder)), writable_(writable) {}

    // `key` stands for all that the file's content depends on, beside the binary's build. Empty if there is none.
    [[nodiscard]] Bytes read(CacheFamily family, std::string_view key) const;
    void write(CacheFamily family, std::string_view key, std::string_view content) const;

    [[nodiscard]] bool is_on() const { return !folder_.empty(); }
    [[nodiscard]] bool is_writable() const { return is_on() && writable_; }

private:
    std::string folder_;
    bool writable_;
};

}  // namespace luria
