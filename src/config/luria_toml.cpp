// luria.toml is the special case of the model: five statuses, and one required list of tags as the axis.
#include "base/paths.h"
#include "base/unicode.h"
#include "config/lowering.h"

namespace luria {
namespace {

// The terms of a tags.yaml or statuses.yaml. What else they hold is their owner's business.
std::vector<Term> terms_in(const Lowering& lowering, const std::string& file) {
    std::vector<Term> terms;
    const auto bytes = lowering.read(file);
    if (!bytes) return terms;
    const Node tree = parse_yaml(bytes->view(), file, lowering.config.warnings);
    for (const Setting& term : Setting(tree, file).members(max_config_values)) terms.push_back(lower_term(term));
    return terms;
}

Field tags_field(const Lowering& lowering, const Scheme& scheme, const Setting& groups) {
    Field tags{.name = "tags", .many = true, .required = true, .closed = false, .lower_case = true};
    Vocabulary vocabulary{.name = "tags", .terms = terms_in(lowering, join_path(scheme.dir, "tags.yaml"))};
    for (Term& term : vocabulary.terms) term.name = unicode_lower(term.name);
    tags.vocabulary = std::move(vocabulary);
    for (const Setting& setting : groups.members()) {
        ValueGroup& group = tags.groups.emplace_back(lower_value_group(setting));
        if (group.members.empty()) setting["tags"].refuse("a group needs at least one tag");
        for (std::string& tag : group.members) tag = unicode_lower(tag);
        for (std::string& tag : group.excluded_by) tag = unicode_lower(tag);
    }
    return tags;
}

void add_scheme(const Lowering& lowering, Scheme scheme, const Setting& setting) {
    for (const std::string_view word : classic_statuses) {
        scheme.statuses.emplace_back(word);
        if (equal_ignoring_case(word, scheme.active)) scheme.active = word;
    }
    const std::string legend_file = join_path(scheme.dir, "statuses.yaml");
    scheme.legend = terms_in(lowering, legend_file);
    if (!scheme.legend.empty()) scheme.legend_file = legend_file;

    scheme.fields.push_back(tags_field(lowering, scheme, setting["tag_groups"]));
    lower_requires(setting["requires"], scheme);
    scheme.axis = "tags";
    scheme.retires_on = "Superseded";
    scheme.influence = "influenced_by";
    lowering.config.schemes.push_back(std::move(scheme));
}

}  // namespace

void lower_toml(const Lowering& lowering) {
    lower_settings(lowering);
    const Setting schemes = lowering.top["schemes"];
    if (lowering.keeps_default(schemes)) add_scheme(lowering, default_scheme(lowering.config), schemes.member("ADR"));
    for (const Setting& setting : schemes.members()) add_scheme(lowering, lower_scheme(lowering, setting), setting);
    lower_remotes(lowering);
    lower_dials(lowering);
    check_outputs(lowering);
}

}  // namespace luria
