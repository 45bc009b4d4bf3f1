// Files under `luria-hook/` in the git folder. They are only ever a saving: a failure to read or write one is ignored.
#pragma once

#include <string>
#include <string_view>

#include "base/bytes.h"

namespace luria {

class Cache {
public:
    // With no folder, nothing is ever found or kept.
    explicit Cache(std::string folder = {}, bool writable = true) : folder_(std::move(folder)), writable_(writable) {}

    // A file is named by its `family`, of which only the newest few are kept, and by a `key` for all that its content
    // depends on. The binary's build is part of every key. Empty if there is none.
    [[nodiscard]] Bytes read(std::string_view family, std::string_view key) const;
    void write(std::string_view family, std::string_view key, std::string_view content) const;

    [[nodiscard]] bool is_on() const { return !folder_.empty(); }
    [[nodiscard]] bool is_writable() const { return is_on() && writable_; }

private:
    std::string folder_;
    bool writable_;
};

}  // namespace luria
