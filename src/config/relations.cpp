// `patterns`, `chains` and `reliance`.
#include "base/unicode.h"
#include "catalogue/catalogue.h"
#include "config/lowering.h"
#include "config/pattern_parser.h"

namespace luria {
namespace {

// Pattern pages are not rendered, but a config that Python Luria would refuse must not pass here.
void check_pattern_page(const Lowering& lowering, const Setting& setting, const Pattern& pattern) {
    const Setting output = setting["output"];
    for (const std::string_view key : {"title", "layout", "facet_by"}) {
        if (setting[key] && !output) setting[key].refuse("means nothing without `output`");
    }
    if (!output) return;
    const Setting facets = setting["facet_by"];
    if (setting["layout"].choice({"outline", "table"}) == 1 && facets) facets.refuse("a table has no facets");
    const std::string page = lowering.path(output);
    for (const Setting& other : lowering.top["patterns"].members()) {
        if (other.name() == pattern.name) break;
        if (!other.is_table() || !other["output"] || lowering.path(other["output"]) != page) continue;
        for (const std::string_view key : {"title", "layout", "facet_by"}) {
            if (setting[key] && other[key] && setting[key].names() != other[key].names()) {
                setting[key].refuse("differs from that of `{}`, which shares the page", other.name());
            }
        }
    }
    lowering.leave_unchecked(output.key());
    if (!has(lowering.config.unchecked_pages, page)) lowering.config.unchecked_pages.push_back(page);
}

Pattern lower_pattern(const Lowering& lowering, const Setting& setting) {
    const Setting match = setting.is_table() ? setting["match"] : setting;
    const std::string text = match.required_text();
    Pattern pattern = match.blaming([&] { return parse_pattern(text, lowering.config); });
    pattern.name = setting.name();
    pattern.line = setting.line();
    if (!pattern.evaluated) lowering.leave_unchecked(setting.key() + ": a hop of variable length");
    if (!setting.is_table()) return pattern;

    pattern.blurb = collapse_spaces(setting["blurb"].text());
    pattern.reported = setting["report"].flag();
    check_pattern_page(lowering, setting, pattern);
    setting.refuse_unknown_keys();
    if (!pattern.reported) return pattern;
    if (find_rule(pattern.name) || has(unevaluated_rules, pattern.name))
        setting.refuse("a built-in rule has that name");
    lowering.config.rules.push_back(pattern.name);
    return pattern;
}

// Whether the relation can be evaluated.
bool link_relation(const Config& config, const Setting& setting, Scheme& scheme) {
    const std::string name = setting.required_text();
    const auto field = std::ranges::find(scheme.fields, name, &Field::name);
    if (field != scheme.fields.end() && field->is_reference()) {
        if (!field->implicit && field->targets != Strings{scheme.prefix}) {
            setting.refuse("`{}` must lead to {} alone; a pattern can pick out those edges", name, scheme.prefix);
        }
        field->structural = true;
        return true;
    }
    const Pattern* pattern = named(config.relations.patterns, name);
    if (!pattern) setting.refuse("`{}` is neither a reference of {} nor a pattern", name, scheme.prefix);
    for (const Walk::Stop* end : {&pattern->match.stops.front(), &pattern->match.stops.back()}) {
        if (pattern->match.hops.empty() || pattern->variables[end->variable].scheme != scheme.prefix) {
            setting.refuse("the pattern `{}` must lead from one {} document to another", name, scheme.prefix);
        }
    }
    return pattern->evaluated;
}

void lower_chain(const Lowering& lowering, const Setting& setting) {
    Config& config = lowering.config;
    const Scheme* found = config.scheme_like(setting["scheme"].required_text());
    if (!found) setting["scheme"].refuse("`{}` is not a scheme", setting["scheme"].text());
    Scheme& scheme = config.schemes[found - config.schemes.data()];

    Chain chain{.name = setting.name(), .scheme = scheme.prefix, .relations = setting["relation"].names()};
    if (chain.relations.empty()) setting["relation"].refuse("needs a value");
    chain.sibling = setting["sibling"].text();
    chain.output = lowering.path(setting["output"]);
    chain.title = setting["title"].text(title_case(chain.name));
    if (setting["facet_by"]) chain.facets = setting["facet_by"].names();
    for (const std::string& facet : chain.facets) check_nameable(setting["facet_by"], scheme, facet);
    chain.invariant = setting["invariant"].text();
    if (!chain.invariant.empty()) check_nameable(setting["invariant"], scheme, chain.invariant);
    setting.accept({"blurb", "annotate"});

    bool evaluated = chain.sibling.empty() || link_relation(config, setting["sibling"], scheme);
    for (const Setting& relation : setting["relation"].one_or_more()) {
        evaluated = link_relation(config, relation, scheme) && evaluated;
    }
    if (evaluated) {
        config.relations.chains.push_back(std::move(chain));
    } else {
        lowering.leave_unchecked(setting.key());
        config.unchecked_pages.push_back(chain.output);
    }
}

void lower_reliance(const Lowering& lowering) {
    Config& config = lowering.config;
    for (const Setting& setting : lowering.top["reliance"].one_or_more()) {
        const std::string& name = config.relations.reliance.emplace_back(setting.required_text());
        const auto declares = [&](const Scheme& scheme) {
            const Field* field = scheme.field(name);
            return field && field->is_reference();
        };
        if (std::ranges::none_of(config.schemes, declares)) setting.refuse("no scheme declares a reference `{}`", name);
    }
    const Setting threshold = lowering.top["load_bearing"];
    config.relations.load_bearing = threshold.count();
    if (threshold && config.relations.load_bearing == 0) threshold.refuse("must be at least 1");
    if (threshold && config.relations.reliance.empty()) threshold.refuse("means nothing without `reliance`");
}

}  // namespace

void lower_relations(const Lowering& lowering) {
    for (const Setting& setting : lowering.top["patterns"].members()) {
        lowering.config.relations.patterns.push_back(lower_pattern(lowering, setting));
    }
    for (const Setting& setting : lowering.top["chains"].members()) lower_chain(lowering, setting);
    lower_reliance(lowering);
}

}  // namespace luria
