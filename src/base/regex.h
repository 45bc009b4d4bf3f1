#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace luria {

// A PCRE2 pattern over bytes. Copies share it, and any thread may match. The work of one match is bounded: a
// pattern that backtracks without end throws.
class Regex {
public:
    // The whole match, then each group; a group that took no part is empty. They point into the subject.
    using Groups = std::vector<std::string_view>;

    // Throws the cause if `pattern` is no regular expression.
    explicit Regex(std::string pattern);

    [[nodiscard]] const std::string& pattern() const { return pattern_; }
    // The first match that starts at or after `from`.
    [[nodiscard]] std::optional<Groups> search(std::string_view text, size_t from = 0) const;
    // A match that starts exactly at `at`.
    [[nodiscard]] std::optional<Groups> match_at(std::string_view text, size_t at) const;
    [[nodiscard]] std::optional<Groups> match_whole(std::string_view text) const;

private:
    struct Compiled;
    [[nodiscard]] std::optional<Groups> run(std::string_view text, size_t from, unsigned options) const;

    std::string pattern_;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace luria
