#include "config/lowering.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"

namespace luria {
namespace {

std::vector<Glob> lower_globs(const Lowering& lowering, const Setting& setting) {
    std::vector<Glob> globs;
    const std::string root = glob_quoted(lowering.config.root);
    for (const Setting& item : setting.items()) {
        const std::string pattern = item.required_text();
        const std::string joined = join_path(root, pattern);
        if (pattern.starts_with('/') || !is_safe_path(joined)) item.refuse("`{}` leaves the repository", pattern);
        if (!lowering.snapshot.below(lowering.config.path(pattern)).empty()) {
            lowering.config.warnings.push_back(
                {lowering.config.file, item.line(), setting.key(),
                 fmt::format("`{}` is a folder, so it matches no file; did you mean `{}`?", pattern,
                             join_path("", pattern + "/**"))});
        }
        globs.push_back(item.blaming([&] { return Glob(joined); }));
    }
    return globs;
}

void lower_paths(const Lowering& lowering) {
    Config& config = lowering.config;
    const Setting paths = lowering.top["paths"];
    paths.accept({"decisions"});
    config.docs = lowering.path(paths["docs"], "docs");
    config.reports = lowering.path(paths["reports"], "docs/reports");
    config.principles = lowering.path(paths["design_principles"], "docs/design-principles.md");
    config.lock_file = config.path("remotes.lock.json");

    const Setting code = lowering.top["code"];
    config.code_globs = lower_globs(lowering, code["globs"]);
    config.historical = lower_globs(lowering, code["historical"]);
    if (!code["historical"]) config.historical.emplace_back(glob_quoted(config.path("CHANGELOG.md")));
}

void lower_journals(const Lowering& lowering) {
    Config& config = lowering.config;
    const Setting family = lowering.top["journals"];
    if (lowering.keeps_default(family)) {
        config.journals.push_back({.name = "devlog",
                                   .dir = config.path("record/devlog.d"),
                                   .output = config.path("docs/devlog"),
                                   .title = "Development log"});
    }
    for (const Setting& setting : family.members()) {
        constexpr std::array granularities = {Granularity::month, Granularity::year, Granularity::day};
        Journal& journal = config.journals.emplace_back(Journal{.name = setting.name()});
        journal.dir = lowering.path(setting["dir"]);
        journal.output = lowering.path(setting["output"]);
        journal.granularity = granularities.at(setting["granularity"].choice({"month", "year", "day"}));
        journal.title = setting["title"].text(title_case(journal.name));
        journal.blurb = setting["blurb"].text();
        setting.accept({"consume"});
    }
}

void lower_fragments(const Lowering& lowering) {
    Config& config = lowering.config;
    const Setting family = lowering.top["fragments"];
    if (lowering.keeps_default(family)) {
        config.fragments.push_back({config.path("record/changelog.d"), config.path("CHANGELOG.md")});
    }
    for (const Setting& setting : family.members()) {
        Fragments& fragments = config.fragments.emplace_back(Fragments{.dir = config.path(setting.name())});
        if (setting.name().starts_with('/') || !is_safe_path(fragments.dir)) {
            setting.refuse("the folder leaves the repository");
        }
        if (!setting.is_table()) {
            fragments.target = lowering.path(setting);
            continue;
        }
        const Setting file = setting["file"];
        const Setting target = setting["target"];
        fragments.target = lowering.path(target && !file ? target : file);
        fragments.newest_first = setting["style"].choice({"append", "changelog"}) == 1;
    }
}

}  // namespace

void check_config_size(std::string_view file, const Bytes& bytes) {
    if (bytes.view().size() > max_config_size) fail("{}: a config may have at most {} bytes", file, max_config_size);
}

std::optional<Bytes> Lowering::read(const std::string& file) const {
    config.inputs.push_back(file);
    std::optional<Bytes> bytes = snapshot.read_path(file);
    // The lock file grows with the record, and is not parsed as a config.
    if (bytes && file != config.lock_file) check_config_size(file, *bytes);
    return bytes;
}

std::string Lowering::path(const Setting& setting, std::string_view fallback) const {
    const std::string typed = setting || fallback.empty() ? setting.required_text() : std::string(fallback);
    std::string joined = config.path(typed);
    if (typed.starts_with('/') || !is_safe_path(joined)) {
        setting.refuse("`{}` leaves the repository, or enters .git", typed);
    }
    return joined;
}

bool Lowering::keeps_default(const Setting& family) const {
    return kind == in_yaml ? !family.is_written() : family.members().empty();
}

void Lowering::leave_unchecked(std::string feature) const {
    if (!has(config.unchecked, feature)) config.unchecked.push_back(std::move(feature));
}

void lower_tuning(const Lowering& lowering) {
    Config& config = lowering.config;
    for (const std::string_view rule : rule_names(lowering.kind)) config.rules.emplace_back(rule);
    config.blocks_all = lowering.top["hook"]["blocks"].choice({"new", "all"}) == 1;
    config.excluded = lower_globs(lowering, lowering.top["lint"]["exclude"]);
}

void lower_settings(const Lowering& lowering) {
    Config& config = lowering.config;
    const Setting& top = lowering.top;
    lower_tuning(lowering);
    config.issue_url = top["issue_url"].pattern();
    config.user_agent = top["user_agent"].text();
    if (std::ranges::any_of(config.user_agent, [](char c) { return is_ascii(c) && c < ' '; })) {
        top["user_agent"].refuse("holds a control character");
    }
    config.stale_days = top["stale_days"].count(config.stale_days);
    config.views = static_cast<ViewPolicy>(top["hook"]["views"].choice({"auto", "check", "ignore"}));
    top.accept({"site"});
    lower_paths(lowering);
    lower_journals(lowering);
    lower_fragments(lowering);
}

std::string lower_prefix(const Setting& setting) {
    const std::string& prefix = setting.name();
    if (!is_letter(peek(prefix, 0)) || !std::ranges::all_of(prefix, [](char c) { return is_word(c) || c == '-'; })) {
        setting.refuse("a prefix is an ASCII letter, then letters, digits, `_` or `-`");
    }
    return prefix;
}

Scheme default_scheme(const Config& config) {
    return {.prefix = "ADR", .dir = config.path(default_decisions), .output = config.path("docs/decisions")};
}

Scheme lower_scheme(const Lowering& lowering, const Setting& setting) {
    Scheme scheme{.prefix = lower_prefix(setting)};
    if (const Scheme* other = lowering.config.scheme_like(scheme.prefix)) {
        setting.refuse("differs from the scheme {} only in letter case", other->prefix);
    }
    scheme.dir = lowering.path(setting["dir"]);
    scheme.render = static_cast<Render>(setting["render"].choice({"index", "document"}));
    if (const Setting output = setting["output"]; !output.text().empty()) {
        scheme.output = lowering.path(output);
        if (scheme.output == lowering.config.root) output.refuse("the output may not be the record's root");
    } else if (scheme.render == Render::index) {
        scheme.output = scheme.dir;
    }
    scheme.cites_page = scheme.render == Render::document && !scheme.output.empty();
    scheme.active = setting["active"].text(scheme.active);
    scheme.numbers_on_merge = setting["allocate"].choice({"filing", "merge"}) == 1;
    scheme.titles_generalize = setting["titles_generalize"].flag();
    return scheme;
}

void lower_requires(const Setting& setting, Scheme& scheme) {
    for (std::string& name : setting.texts()) {
        const auto declared = std::ranges::find(scheme.fields, name, &Field::name);
        if (declared != scheme.fields.end()) {
            declared->required = true;
        } else {
            scheme.fields.push_back({.name = std::move(name), .key = setting.key(), .required = true});
        }
    }
}

Term lower_term(const Setting& setting) {
    if (!setting.is_table()) return {.name = setting.name(), .blurb = setting.text()};
    return {setting.name(), setting["label"].text(), setting["blurb"].text()};
}

ValueGroup lower_value_group(const Setting& setting) {
    constexpr std::array demands = {Require::any, Require::at_most_one, Require::exactly_one};
    ValueGroup group{.name = setting.name()};
    group.members = setting["tags"].texts();
    group.require = demands.at(setting["require"].choice({"any", "at-most-one", "exactly-one"}));
    group.excluded_by = setting["excluded_by"].names();
    return group;
}

}  // namespace luria
