// One record's settings, whatever kind of file they came from. Every path is relative to the repository's root.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/glob.h"
#include "base/text.h"
#include "config/relations.h"
#include "config/remote.h"
#include "config/scheme.h"

namespace luria {

enum class Granularity : uint8_t { year, month, day };

struct Journal {
    std::string name;
    std::string dir;
    std::string output;
    Granularity granularity = Granularity::month;
    std::string title;
    std::string blurb;
};

struct Fragments {
    std::string dir;
    std::string target;
    bool newest_first = false;  // the `changelog` style
};

// Where the kinds of record differ in behaviour. The defaults are those of luria.toml.
struct Conventions {
    // The documents are plain ADRs: any text file may cite one, in any spelling, and nothing is generated unasked.
    bool adr_folders = false;

    // Frontmatter
    bool note_in_status = true;      // `status: Word — note` is legal; otherwise `status_note` holds the note
    bool number_field = false;       // `number` is checked against the file's name
    bool heading_needs_code = true;  // otherwise `# Title` will do, but a code there must be the document's own
    bool checks_template_text = false;
    Strings prose_fields = {"summary", "origin"};
    std::string field_rule = "frontmatter";  // the rule that a broken field declaration is reported under
    std::string group_rule = "tag-groups";

    // Citations and directives
    bool scans_templates = true;   // `_template.md` is a citing file
    bool cites_temporary = false;  // a temporary code is a citation
    bool rich_directives = false;  // `until`, `mention-ok`, YAML comments, docstring blocks, `ref::`
    bool strict_anchors = false;   // `broken-anchors` is an error

    // Views
    bool value_pages = false;   // pages for every declared value, `id` anchors, and our stamp on every page
    bool yields_views = false;  // views that carry only Python Luria's stamp are left to it
};

enum class ViewPolicy : uint8_t { automatic, check, ignore };

// Something in the config that deserves a word but not a refusal, such as an unknown key.
struct ConfigWarning {
    std::string path;
    int line = 0;
    std::string key;
    std::string message;
};

struct Config {
    std::string root;
    std::string file;  // empty if the record has no config file
    // Every path that loading looked for, present or not. The Config depends on nothing else but the list of paths.
    Strings inputs;
    Conventions conventions;

    std::string issue_url;
    std::string user_agent;
    int stale_days = 90;
    std::string docs;
    std::string reports;
    std::string principles;
    std::string lock_file;
    std::vector<Glob> code_globs;
    std::vector<Glob> historical;
    std::vector<Glob> excluded;

    std::vector<Scheme> schemes;
    std::vector<Journal> journals;
    std::vector<Fragments> fragments;
    std::vector<Remote> remotes;
    Relations relations;

    // The rules that apply to this kind of record, its reported patterns included.
    Strings rules;
    Strings fail_on;
    Strings muted;
    std::map<std::string, int, std::less<>> baseline;
    Strings narrow_terms;
    bool prune_stale = false;
    bool blocks_all = false;
    ViewPolicy views = ViewPolicy::automatic;
    std::string site_url;  // what the README must mention; empty if no site is published

    // Features that the config uses and luria-hook does not evaluate, and the pages that they generate.
    Strings unchecked;
    Strings unchecked_pages;
    Strings unchecked_folders;
    std::vector<ConfigWarning> warnings;

    [[nodiscard]] const Scheme* scheme(std::string_view prefix) const;
    // The same in any letter case.
    [[nodiscard]] const Scheme* scheme_like(std::string_view prefix) const;
    [[nodiscard]] const Remote* remote(std::string_view prefix) const;
    // `relative` as seen from the record's root.
    [[nodiscard]] std::string path(std::string_view relative) const;
};

}  // namespace luria
