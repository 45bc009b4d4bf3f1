#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace luria {

// A pattern for whole paths. `*`, `?` and `[a-z]` stay within one name and match dot files too; `**` is any depth,
// and at the end everything below; `{a,b}` is a choice.
class Glob {
public:
    // Git's ignore and attribute files take braces as plain text.
    enum class Braces { choose, literal };

    // Throws if the choices multiply past 1,024.
    explicit Glob(std::string_view pattern, Braces braces = Braces::choose);

    [[nodiscard]] bool matches(std::string_view path) const;
    // The deepest folder that holds every match.
    [[nodiscard]] const std::string& folder() const { return folder_; }

private:
    using Names = std::vector<std::string>;
    std::vector<Names> choices_;
    std::string folder_;
};

bool matches_any(const std::vector<Glob>& globs, std::string_view path);

// A pattern that matches exactly `path`.
std::string glob_quoted(std::string_view path);

}  // namespace luria
