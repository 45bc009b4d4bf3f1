// A family of numbered documents, and what their frontmatter must hold.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace luria {

// The member of `items` with that name, or null.
template <class Item>
const Item* named(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

struct Term {
    std::string name;
    std::string label;  // empty if none is given
    std::string blurb;
};

struct Vocabulary {
    std::string name;
    std::string label;
    std::string blurb;
    std::string alert;
    std::vector<Term> terms;
};

// Holds when any effective value of `field` is one of `values`.
struct Condition {
    std::string field;
    Strings values;

    [[nodiscard]] bool holds_for(const auto& effective) const {
        return std::ranges::any_of(effective, [&](std::string_view value) { return has(values, value); });
    }
};

enum class Require : uint8_t { any, at_least_one, exactly_one, at_most_one };

constexpr bool allows(Require require, size_t count) {
    if (count == 0) return require == Require::any || require == Require::at_most_one;
    return count == 1 || require == Require::any || require == Require::at_least_one;
}

struct ValueGroup {
    std::string name;
    Strings members;
    Require require = Require::any;
    Strings excluded_by;
    std::string alert;
};

struct FieldGroup {
    std::string name;
    Strings fields;
    Require require = Require::at_least_one;
    bool unique = false;
};

// A declared frontmatter field: plain, from a vocabulary, or a reference to other documents.
struct Field {
    std::string name;
    std::string label;
    std::string key;  // where the config declares it, for messages: `schemes.RFC.fields.areas`
    bool many = false;
    bool required = false;
    bool unique = false;
    std::optional<Condition> required_when;
    std::optional<Condition> forbidden_when;

    std::optional<Vocabulary> vocabulary;
    bool closed = true;
    bool lower_case = false;  // values count in lower case, as do the terms and group members here
    Strings fallback;         // what an absent field reads as
    std::vector<ValueGroup> groups;

    std::string derive;  // a template (base/placeholders.h); empty for a written field
    std::string from;    // the reference whose document fills the template
    int from_index = 0;

    Strings targets;  // the prefixes of schemes and remotes; empty unless this is a reference
    std::string converse;
    std::string invariant;
    bool derived = false;     // this side of a converse pair is not stored
    bool explained = false;   // the body must cite each target
    bool implicit = false;    // the config does not declare it, so nothing is demanded of it
    bool structural = false;  // it has a converse or a chain walks it, so a block list's entries are no citations

    [[nodiscard]] bool is_reference() const { return !targets.empty(); }
};

enum class Render : uint8_t { index, document };

struct Scheme {
    std::string prefix;
    std::string title;
    std::string blurb;
    std::string dir;
    std::string series;  // in a plain folder, what its files' names start with: PlainName::series
    Render render = Render::index;
    // An index's folder (never empty: it defaults to `dir`), or a document scheme's page (empty if it has none).
    std::string output;
    bool cites_page = false;  // a citation links to an anchor on `output`, not to the document's file

    std::string active = "Active";
    // The words that `status` may hold, in the canonical spelling. Empty if the scheme declares none.
    Strings statuses;
    // What the project says of its statuses, for the index's legend: statuses.yaml, or the status vocabulary.
    std::vector<Term> legend;
    std::string legend_file;  // the statuses.yaml, whose keys may be wrong; empty if the config holds the legend

    // In the order in which they are checked. In luria.toml: `tags`, then `requires`.
    std::vector<Field> fields;
    std::vector<FieldGroup> field_groups;
    std::string axis;       // the field whose values head the index
    std::string successor;  // empty where the status note names the successor
    std::string retires_on;
    std::string influence;
    std::string alias;
    std::string heading = "{code}: {title}";

    bool numbers_on_merge = false;
    bool titles_generalize = false;
    std::string uniform_ok;
    double uniform_share = 1.0;

    [[nodiscard]] const Field* field(std::string_view name) const { return named(fields, name); }
    [[nodiscard]] bool is_nameable(std::string_view name) const { return name == "status" || field(name); }
    // The fields that have a page for each value, in `output`/NAME/: the axis first.
    [[nodiscard]] std::vector<const Field*> paged_fields() const;
};

}  // namespace luria
