// luria.yaml: the config supplies every status word, field and relation.
#include "base/paths.h"
#include "base/placeholders.h"
#include "config/lowering.h"

namespace luria {
namespace {

constexpr std::string_view default_schemes = R"(
vocabularies:
  statuses: {Active: , Proposed: , Deferred: , Superseded: , Rejected: }
schemes:
  ADR:
    title: Architecture decision records
    dir: record/decisions.d
    output: docs/decisions
    fields: {status: {vocabulary: statuses}}
    references:
      superseded_by: {scheme: ADR, many: true, required: false,
                      required_when: {status: Superseded}, forbidden_when: {status: Active}}
      influenced_by: {scheme: ADR, many: true, required: false}
)";

Conventions yaml_conventions() {
    return {.note_in_status = false,
            .number_field = true,
            .heading_needs_code = false,
            .checks_template_text = true,
            .prose_fields = {"summary", "origin", "status_note"},
            .field_rule = "contract",
            .group_rule = "contract",
            .scans_templates = false,
            .cites_temporary = true,
            .rich_directives = true,
            .strict_anchors = true,
            .value_pages = true,
            .yields_views = true};
}

void refuse_retired_keys(const Setting& setting) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> retired = {{
        {"tags", "`fields.tags.vocabulary` and `axis: tags`"},
        {"statuses", "`fields.status.vocabulary`"},
        {"tag_groups", "`fields.tags.groups`"},
    }};
    for (const auto& [key, successor] : retired) {
        if (const Setting old = setting.member(key); old.is_written()) old.refuse("is retired: use {}", successor);
    }
}

void lower_statuses(const Setting& setting, Scheme& scheme) {
    const Field* status = scheme.field("status");
    if (status && status->vocabulary) scheme.legend = status->vocabulary->terms;
    for (const Term& term : scheme.legend) scheme.statuses.push_back(term.name);
    Views words(scheme.statuses.begin(), scheme.statuses.end());
    if (words.empty()) words.assign(classic_statuses.begin(), classic_statuses.end());
    if (has(words, scheme.active)) return;
    const auto word = std::ranges::find_if(words, [&](auto each) { return equal_ignoring_case(each, scheme.active); });
    if (word == words.end()) {
        setting["active"].refuse("`{}` is not one of the scheme's statuses: {}", scheme.active, join(words, ", "));
    }
    scheme.active = *word;
}

void lower_templates(const Setting& setting, Scheme& scheme) {
    scheme.alias = setting["alias"].pattern();
    if (!scheme.alias.empty() && !scheme.alias.starts_with(scheme.prefix + "-")) {
        setting["alias"].refuse("must begin with `{}-`", scheme.prefix);
    }
    scheme.heading = setting["heading"].pattern(scheme.heading);
    const auto reads = placeholders_of(scheme.heading).value_or(std::vector<Placeholder>());
    const auto is_known = [](const Placeholder& read) { return read.name == "title" || read.name == "code"; };
    if (!named(reads, "title") || !std::ranges::all_of(reads, is_known)) {
        setting["heading"].refuse("must use {{title}}, and may use only {{code}} besides");
    }
}

void lower_citation_target(const Lowering& lowering, const Setting& cite, Scheme& scheme) {
    if (!cite) return;
    const bool cites_view = cite.choice({"page", "view"}) == 1;
    if (cites_view && scheme.render == Render::index) cite.refuse("`view` needs `render: document`");
    // Links go where it says; whether the published site holds those files is not judged.
    if (!cites_view && scheme.cites_page) lowering.leave_unchecked(cite.key() + ": page");
    scheme.cites_page = scheme.cites_page && cites_view;
}

Scheme lower_yaml_scheme(const Lowering& lowering, const Setting& setting,
                         const std::vector<Vocabulary>& vocabularies) {
    Scheme scheme = lower_scheme(lowering, setting);
    if (scheme.prefix.starts_with("FX")) setting.refuse("prefixes that start with FX are kept for examples");
    refuse_retired_keys(setting);
    scheme.title = setting["title"].text();
    scheme.blurb = setting["blurb"].text();
    scheme.axis = setting["axis"].text();
    scheme.successor = setting["successor"].text("superseded_by");
    scheme.retires_on = setting["retires_on"].text("Superseded");
    scheme.influence = setting["influence"].text("influenced_by");
    scheme.uniform_ok = setting["uniform_ok"].text();
    scheme.uniform_share = setting["uniform_share"].share(scheme.uniform_share);
    lower_templates(setting, scheme);
    lower_citation_target(lowering, setting["cite"], scheme);
    lower_contract(lowering, setting, scheme, vocabularies);
    lower_statuses(setting, scheme);
    return scheme;
}

// Python Luria once gave every scheme these two references, and now ignores them unless they are declared. Reading
// them and demanding nothing of them is right in both cases.
void add_implicit_references(Config& config) {
    Strings anything;
    for (const Scheme& scheme : config.schemes) anything.push_back(scheme.prefix);
    for (const Remote& remote : config.remotes) anything.push_back(remote.prefix);
    for (Scheme& scheme : config.schemes) {
        for (const std::string& name : {scheme.successor, scheme.influence}) {
            if (name.empty() || scheme.field(name)) continue;
            scheme.fields.push_back({.name = name, .many = true, .targets = anything, .implicit = true});
        }
    }
}

std::vector<Vocabulary> lower_vocabularies(const Lowering& lowering) {
    std::vector<Vocabulary> vocabularies;
    for (const Setting& each : lowering.top["vocabularies"].members()) vocabularies.push_back(lower_vocabulary(each));
    return vocabularies;
}

void lower_schemes(const Lowering& lowering) {
    Config& config = lowering.config;
    const std::vector<Vocabulary> vocabularies = lower_vocabularies(lowering);
    const std::vector<Setting> settings = lowering.top["schemes"].members();
    for (const Setting& setting : settings)
        config.schemes.push_back(lower_yaml_scheme(lowering, setting, vocabularies));
    add_implicit_references(config);
    for (const Setting& setting : settings) check_contract(config, setting, *config.scheme(setting.name()));
}

// The template engine is Python's, so these pages only count as generated.
void lower_template_views(const Lowering& lowering) {
    for (const Setting& view : lowering.top["views"].members()) {
        const std::string output = lowering.path(view["output"]);
        if (lowering.path(view["template"]) == output) view["output"].refuse("would overwrite the template");
        lowering.leave_unchecked(view.key() + (view["pin"].flag() ? " (pinned)" : ""));
        view.refuse_unknown_keys();
        lowering.config.unchecked_pages.push_back(output);
    }
}

void check_included_records(const Lowering& lowering) {
    for (const Setting& item : lowering.top["include_records"].items()) {
        const std::string pattern =
            join_path(join_path(glob_quoted(lowering.config.root), item.required_text()), "luria.yaml");
        const Glob glob = item.blaming([&] { return Glob(pattern); });
        const auto matches = [&](const Entry& entry) { return glob.matches(entry.path); };
        if (std::ranges::none_of(lowering.snapshot.below(glob.folder()), matches)) {
            item.refuse("`{}` matches no folder that holds a luria.yaml", item.text());
        }
        lowering.leave_unchecked(item.key());
    }
}

// Where GitHub Pages would serve the repository that `issue_url` names.
std::string pages_url(std::string_view issue_url) {
    const Views parts = split(issue_url, "/");
    if (parts.size() < 4 || parts[1] != "github.com") return {};
    return concat(lower(parts[2]), ".github.io/", parts[3]);
}

}  // namespace

void lower_yaml(const Lowering& lowering) {
    Config& config = lowering.config;
    const Setting& top = lowering.top;
    config.conventions = yaml_conventions();
    lower_settings(lowering);
    lower_remotes(lowering);
    if (lowering.keeps_default(top["schemes"])) {
        lower_vocabularies(lowering);  // for their mistakes
        const Node defaults = parse_yaml(default_schemes, config.file, config.warnings);
        lower_schemes({lowering.snapshot, config, Setting(defaults, config.file), lowering.kind});
    } else {
        lower_schemes(lowering);
    }
    lower_relations(lowering);
    lower_template_views(lowering);
    check_included_records(lowering);
    config.prune_stale = top["repair"]["prune_stale"].flag();
    top["repair"].refuse_unknown_keys();
    const Setting site = top["site"];
    if (site.member("publish").flag(true)) config.site_url = site.member("base_url").text(pages_url(config.issue_url));
    lower_dials(lowering);
    check_outputs(lowering);
}

}  // namespace luria
