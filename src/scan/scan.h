#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "scan/codes.h"
#include "scan/facts.h"

namespace luria {

enum class Syntax : uint8_t { markdown, python, other, page, pending_report, reference_report };

inline constexpr size_t max_citing_size = size_t{1} << 20U;

// How a file is read. The same blob has other facts under another Reading.
struct Reading {
    Syntax syntax = Syntax::other;
    bool prose = false;         // its links, wikilinks and bare references count
    bool keeps_fields = false;  // a document, journal entry or template
    bool keeps_body = false;    // a view shows its text
    bool keeps_stamp = false;
    bool keeps_listed = false;  // it may be an index that is kept by hand
    bool if_small = false;      // it has no facts if it is larger than `max_citing_size`

    [[nodiscard]] bool is_page() const { return syntax >= Syntax::page; }
    [[nodiscard]] std::string key() const;
};

// By the file's name; never a page.
Syntax syntax_of(std::string_view path);

// Not a URL, and not starting with `/` or `#`.
bool is_relative_target(std::string_view target);

// One file's facts, as bytes for `unpack_facts`. Pure.
std::string scan(std::string_view text, Reading reading, const Lexicon& lexicon);

}  // namespace luria
