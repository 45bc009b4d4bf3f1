// Small luria.yaml records, written in a few words.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/sandbox.h"

namespace luria::test {

// A document such as `RFC-001`, or any other file by its path. The status is `Active` unless `fields` has one.
struct Text {
    std::string_view name;
    std::string_view fields = {};  // of a document; the content of another file
    std::string_view body = {};
};

// The scheme RFC, whose mapping `more` may go on with, and the scheme LIT.
inline std::string config_with(std::string_view more) {
    return concat(
        R"(vocabularies:
  states: {Active: , Proposed: , Superseded: , Rejected: }
  areas: {disk: {label: Disks}, net: }
schemes:
  LIT: {title: Papers, dir: lit, fields: {status: {vocabulary: states}}}
  RFC:
    title: Designs
    dir: rfc
    output: docs/rfc
)",
        contains(more, "\n    fields:") ? "" : "    fields: {status: {vocabulary: states}, tags: {many: true}}\n", more,
        "\n");
}

inline void write_texts(const Sandbox& box, const std::vector<Text>& texts) {
    for (const Text& text : texts) {
        if (contains(text.name, ".")) {
            box.write(text.name, text.fields);
            continue;
        }
        box.write(fmt::format("{}/{}.md", lower(text.name.substr(0, text.name.find('-'))), text.name),
                  fmt::format("---\n{}{}{}{}---\n# {}: Title\n\n{}\n",
                              contains(text.fields, "status:") ? "" : "status: Active\n", "title: Title\n", text.fields,
                              text.fields.empty() ? "" : "\n", text.name, text.body));
    }
}

}  // namespace luria::test
