#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/config.h"
#include "scan/facts.h"
#include "scan/lines.h"

namespace luria {

// All that scanning takes from a config.
struct Lexicon {
    struct Foreign {
        std::string prefix;
        std::string delim;
        std::optional<Regex> uid;
    };

    explicit Lexicon(const Config& config);
    // Equal for two lexicons that scan alike.
    [[nodiscard]] std::string key() const;

    Strings prefixes;
    std::vector<Foreign> remotes;  // the longest prefix first
    std::string principle_prefix;  // empty if no scheme renders as a document
    Strings prose_fields;
    bool rich_directives = false;
    bool loose_codes = false;
};

struct Code {
    Span span;
    CodeKind kind = CodeKind::none;
    std::string canonical;
    bool cued = false;
};

// `ADR-012`
std::string numbered_code(std::string_view prefix, int number);
// Whether `tail`, which follows a prefix and its dash, is like `tmpk3x9a`.
bool is_temporary_tail(std::string_view tail);

// Every code in `text`, in order and apart. Issue numbers and principle phrases count only `in_prose`.
std::vector<Code> find_codes(std::string_view text, const Lexicon& lexicon, bool in_prose);

// All of `text` as one code, as people type it in a wikilink, a directive or a command: a local prefix in any case.
// The kind is `none` if it is not one.
Code parse_code(std::string_view text, const Lexicon& lexicon);

}  // namespace luria
