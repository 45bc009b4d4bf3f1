// What a snapshot's own .gitignore and .gitattributes files say. Nothing outside the snapshot counts, so every
// machine gets the same answer. Files are read when first needed; one thread at a time.
#pragma once

#include <memory>
#include <string_view>

#include "git/snapshot.h"

namespace luria {

class PathRules {
public:
    explicit PathRules(const Snapshot& snapshot);
    PathRules(const PathRules&) = delete;
    PathRules& operator=(const PathRules&) = delete;
    ~PathRules();

    // Whether a file at `path` would be ignored, by its own name or through a folder above.
    bool ignores(std::string_view path);
    // Whether the attribute is set, or has any value but `false`.
    bool has_attribute(std::string_view path, std::string_view name);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace luria
