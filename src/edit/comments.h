// Where a comment can go in a file, without changing what the file means.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "edit/plan.h"
#include "record/selection.h"
#include "scan/scanning.h"

namespace luria {

// A directive, apart from its scope.
struct Excuse {
    std::string name;
    std::string rest;  // its arguments and reason
};

class Commenter {
public:
    Commenter(const File& file, std::string_view text, const Lexicon& lexicon);

    struct Placed {
        Splice splice;
        uint32_t last_line = 0;  // of those that it covers, as they are numbered now
    };
    // A directive for the site alone, or nothing if there is no safe place for one, as in a string of many lines.
    std::optional<Placed> beside(const Place& site, const Excuse& excuse);
    // One for the whole file, at its end; nothing if this kind of file has no comments.
    [[nodiscard]] std::optional<Splice> at_end(const Excuse& excuse) const;

private:
    std::optional<Placed> in_markdown(const Place& site, const Excuse& excuse);
    std::optional<Placed> in_frontmatter(const Place& site, const Excuse& excuse);
    std::optional<Placed> in_program(const Place& site, const Excuse& excuse);
    [[nodiscard]] Placed above(size_t at, std::string_view comment, uint32_t last_line) const;
    [[nodiscard]] bool follows_directive(uint32_t line) const;

    const File& file_;
    std::string_view text_;
    Scanning source_;
    Views marks_;  // what opens a comment in this kind of file, the usual one first
    std::vector<Span> long_strings_;
};

}  // namespace luria
