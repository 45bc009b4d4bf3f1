// All that the rules and views ever learn about one file. Facts depend on its bytes, its Reading and the Lexicon, and
// never on another file, so they can be cached by blob id. They are the same for LF and CRLF.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "scan/packed.h"

namespace luria {

enum class Shape : uint8_t {
    scalar,
    list,
    maps,    // a list that holds maps; the value of each is its `version`
    nested,  // a map, or a list of lists; it has one empty value for each member
};

// A top-level key of the frontmatter.
struct WrittenField {
    std::string_view name;
    Place place;
    Shape shape = Shape::scalar;
    bool quoted = false;
    List<std::string_view> values;  // as typed, trimmed, without empty scalars

    using packable = void;
    static void each_member(auto& self, auto visit) {
        visit(self.name, self.place, self.shape, self.quoted, self.values);
    }
};

enum class CodeKind : uint8_t { remote, remote_issue, principle, local, temporary, issue, none };

// A code in the text.
struct Mention {
    enum Trait : uint8_t {
        cites = 1,          // it counts as a citation, if the file is a citing one
        bare = 2,           // it stands in prose without a link
        in_html = 4,        // a link here must be written as <a>
        in_header = 8,      // it is in the frontmatter
        breaks_yaml = 16,   // a link here would change what the frontmatter says
        cued = 32,          // an issue number after a word such as "fixes"
        in_body_text = 64,  // it is in the body, outside code and comments, linked or not
    };

    std::string_view code;  // canonical: ADR-012, UP-ADR-012, ADR-tmpk3x9a, #12; for a principle phrase, its document's
    Place place;
    CodeKind kind = CodeKind::none;
    uint8_t traits = 0;
    // For a remote code, the target that it is linked to. For another, the field in whose block list it stands.
    std::string_view context;

    [[nodiscard]] bool is(Trait trait) const { return (traits & trait) != 0; }

    using packable = void;
    static void each_member(auto& self, auto visit) {
        visit(self.code, self.place, self.kind, self.traits, self.context);
    }
};

// A link or image with a relative target. The place is the target's, so a reference link's is its definition.
struct Link {
    std::string_view target;  // as typed
    Place place;
    std::string_view label;  // the canonical code, if the label is one local code

    using packable = void;
    static void each_member(auto& self, auto visit) { visit(self.target, self.place, self.label); }
};

// `[[field::name|label]]`
struct Wikilink {
    std::string_view text;  // all before the `|`, trimmed
    std::string_view label;
    Place place;
    uint8_t traits = 0;  // those of a Mention

    using packable = void;
    static void each_member(auto& self, auto visit) { visit(self.text, self.label, self.place, self.traits); }
};

enum class Scope : uint8_t { line, block, file };

struct Directive {
    std::string_view name;  // in lower case, without the scope: `inactive-ok`, `ref::builds_on`
    Place place;            // from the comment's opening to the end of its first line
    Scope scope = Scope::line;
    Place first;  // the lines that it covers, unless it covers the file
    Place last;
    List<std::string_view> arguments;
    bool expires = false;
    std::string_view until;  // as typed; perhaps no date
    bool has_reason = false;
    bool in_header = false;

    [[nodiscard]] bool covers(uint32_t line) const {
        return scope == Scope::file || (line >= first.line && line <= last.line);
    }

    using packable = void;
    static void each_member(auto& self, auto visit) {
        visit(self.name, self.place, self.scope, self.first, self.last, self.arguments, self.expires, self.until,
              self.has_reason, self.in_header);
    }
};

enum class AnchorKind : uint8_t { heading, numbered_section, id, name };

struct Anchor {
    std::string_view text;  // a heading's slug has no suffix for repeats yet
    AnchorKind kind = AnchorKind::heading;

    using packable = void;
    static void each_member(auto& self, auto visit) { visit(self.text, self.kind); }
};

// What stands between `<!-- luria:NAME -->` and `<!-- /luria:NAME -->`.
struct Region {
    std::string_view name;
    std::string_view text;
    Place open;
    Place close;

    using packable = void;
    static void each_member(auto& self, auto visit) { visit(self.name, self.text, self.open, self.close); }
};

// What a plain record's status comes down to.
enum class Force : uint8_t { unknown, open, in_force, retired };

// What an index that is kept by hand may mean for a record: a link's target, or a row's leading number.
struct Listed {
    std::string_view name;
    bool is_number = false;
    Place place;
    Force claim = Force::unknown;

    using packable = void;
    static void each_member(auto& self, auto visit) { visit(self.name, self.is_number, self.place, self.claim); }
};

enum class Stamp : uint8_t { none, theirs, ours };
enum class Header : uint8_t { absent, unreadable, read };

constexpr uint32_t mark_of_field(std::string_view name) {
    return name.empty() ? 1 : 1U << ((name.size() * 5 + static_cast<unsigned char>(name.front())) % 32);
}

struct Facts {
    Header header = Header::absent;
    std::string_view header_problem;
    Place header_problem_place;
    List<WrittenField> fields;
    std::string_view heading;  // the body's first line that starts with `#`
    Place heading_place;
    std::string_view body;  // with LF line ends; only if the Reading keeps it

    List<Mention> mentions;
    List<Link> links;
    List<Wikilink> wikilinks;
    List<Directive> directives;
    List<Anchor> anchors;
    List<Region> regions;
    List<Listed> listed;
    Place conflict;  // git's first conflict marker
    Place unlinted;  // an `unlinted-file:` directive

    Stamp stamp = Stamp::none;
    bool looks_generated = false;  // so that `index` may overwrite it
    std::string_view exact_digest;
    std::string_view facts_digest;

    // What `summarise` notes of the lists, so that most files' need not be fetched from memory to find nothing.
    uint32_t field_marks = 0;  // the `mark_of_field` of each
    bool links_to_fragment = false;
    bool has_bare_mention = false;
    bool has_temporary_code = false;

    void summarise();

    [[nodiscard]] std::optional<WrittenField> field(std::string_view name) const;
    // The field's first value, or nothing.
    [[nodiscard]] std::string_view value(std::string_view name) const;
    [[nodiscard]] bool has_region(std::string_view name) const;

    using packable = void;
    static void each_member(auto& self, auto visit) {
        visit(self.header, self.header_problem, self.header_problem_place, self.fields, self.heading,
              self.heading_place, self.body, self.mentions, self.links, self.wikilinks, self.directives, self.anchors,
              self.regions, self.listed, self.conflict, self.unlinted, self.stamp, self.looks_generated,
              self.exact_digest, self.facts_digest, self.field_marks, self.links_to_fragment, self.has_bare_mention,
              self.has_temporary_code);
    }
};

// A view of `bytes`, which `scan` made.
Facts unpack_facts(std::string_view bytes);

}  // namespace luria
