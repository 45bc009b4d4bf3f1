// Where codes and links lead.
#pragma once

#include <string>
#include <string_view>

#include "record/record.h"

namespace luria {

// What follows the `#` of a link's target.
constexpr std::string_view fragment_of(std::string_view target) {
    const size_t sign = target.find('#');
    return sign == npos ? std::string_view() : target.substr(sign + 1);
}

// Sets `path` to the file that a relative `target` in `from` names.
void resolve_link(std::string& path, const File& from, std::string_view target);

// The Markdown files that links with a `#fragment` in `files` lead to, sorted. They need not exist.
Strings fragment_targets_of(const Record& record, std::span<const File> files);

// A link's target for the document's own file, from a page in `folder`.
std::string link_to_file(const Document& document, std::string_view folder);
// `dp-3`: the document's anchor on its scheme's page.
std::string anchor_of(const Document& document);

// What a code in `from` should be linked to.
struct Destination {
    std::string target;  // empty if it links to nothing
    std::string label;   // set if the code has been replaced by another
};
Destination destination_of(const Record& record, const File& from, const Mention& mention);
Destination destination_of(const Record& record, const File& from, const Wikilink& wikilink);

// In `[[builds_on::RFC-4]]`, the field; empty for a plain wikilink.
std::string_view field_of(const Record& record, const Wikilink& wikilink);

// A bare code that should be a link.
struct BareReference {
    Mention mention;
    Destination destination;
};
std::vector<BareReference> bare_references(const Record& record, const File& file);

}  // namespace luria
