#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "config/loading.h"

namespace luria::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

// RFC's table is still open at the end, on line 11.
constexpr std::string_view head = R"(vocabularies:
  states: {Active: , Proposed: , Superseded: }
  areas: {label: Areas, alert: Ask first., terms: {disk: {primary_for: [rfc]}, net: wire formats}}
  nothing: {}
remotes: {UP: {repo: acme/up}}
schemes:
  LIT:
    dir: lit
    fields: {year: {required: true}, tags: {many: true}}
  RFC:
    dir: rfcs
)";

std::string with_rfc(const std::string& keys) {
    return concat(head, "    ", keys, "\n");
}

std::string with_top(const std::string& keys) {
    return with_rfc(
               "references: {extends: {scheme: RFC, required: false}, cites: {scheme: [RFC, LIT], required: false}}") +
           keys;
}

void check_refused(const std::string& text, const std::string& start, const std::string& cause) {
    CAPTURE(text);
    CHECK_THAT(refusal_of({{"luria.yaml", text}}), StartsWith(start) && ContainsSubstring(cause));
}

TEST_CASE("a scheme's contract is lowered in the order in which it is checked", "[config]") {
    const Config config = yaml_config(with_rfc(R"(axis: areas
    requires: [owner, ticket]
    fields:
      ticket: {unique: yes}
      year: {derive: '{year}', from: 'sources[1]'}
      areas: {vocabulary: areas, many: On, default: [net], groups: {main: {require: at-most-one}}}
      status: {vocabulary: states}
    references:
      sources: {scheme: [lit, up], many: true, explain: cited})"));
    const Scheme& scheme = *config.scheme("RFC");
    CHECK(names_of(scheme.fields) ==
          Strings{"owner", "sources", "areas", "status", "ticket", "year", "superseded_by", "influenced_by"});
    CHECK(scheme.statuses == Strings{"Active", "Proposed", "Superseded"});
    CHECK(scheme.field("ticket")->required);
    CHECK(scheme.field("sources")->required);
    CHECK(scheme.field("sources")->explained);
    CHECK(scheme.field("sources")->targets == Strings{"LIT", "UP"});
    CHECK(scheme.field("year")->from == "sources");
    CHECK(scheme.field("year")->from_index == 1);
    CHECK(scheme.field("areas")->groups.at(0).members == Strings{"disk"});
    CHECK(scheme.field("areas")->label == "Areas");
    CHECK(scheme.field("superseded_by")->implicit);
    CHECK(config.remote("UP")->issue_url == "https://github.com/acme/up/issues/{n}");
    CHECK(config.warnings.empty());
    CHECK(config.unchecked.empty());
}

TEST_CASE("an empty luria.yaml has the default scheme, and an empty family has no member", "[config]") {
    const Config config = yaml_config("# nothing yet\n");
    CHECK(config.schemes.at(0).statuses.size() == 5);
    CHECK(config.schemes.at(0).field("superseded_by")->required_when.has_value());
    CHECK(config.journals.size() == 1);
    CHECK(yaml_config("luria:\n  journals: {}\n").journals.empty());
}

TEST_CASE("anchors and merge keys are expanded, and a repeated key is a warning", "[config]") {
    const Config config = yaml_config(
        "x-shared: &shared {allocate: merge, title: Shared}\r\n"
        "schemes:\r\n"
        "  A: {<<: [{title: First}, *shared], dir: a}\r\n"
        "  B: {<<: *shared, title: Own, dir: b}\r\n"
        "stale_days: 1\r\n"
        "stale_days: 2\r\n");
    CHECK(names_of(config.schemes, &Scheme::title) == Strings{"First", "Own"});
    CHECK(config.schemes.at(1).numbers_on_merge);
    CHECK(config.stale_days == 2);
    REQUIRE(config.warnings.size() == 1);
    CHECK(config.warnings[0].line == 5);
}

TEST_CASE("the site's address comes from the issue tracker", "[config]") {
    const std::string tracker = "issue_url: https://github.com/Acme/Shop/issues/{n}\n";
    CHECK(yaml_config(tracker).site_url == "acme.github.io/Shop");
    CHECK(yaml_config(tracker + "site: {base_url: docs.acme.example}").site_url == "docs.acme.example");
    CHECK(yaml_config(tracker + "site: {publish: no}").site_url.empty());
}

TEST_CASE("what is not evaluated is named, and its pages count as generated", "[config]") {
    const Config config = configs_of({{"examples/a/luria.yaml", ""}, {"luria.yaml", R"(
include_records: [examples/*]
remotes: {UP: {repo: acme/up, pin: true}}
schemes:
  DP: {dir: dp, render: document, output: docs/dp.md, cite: page}
  RFC:
    dir: rfcs
    references: {extends: {scheme: RFC, explain: stated, group: true}}
patterns:
  far: {match: '(a:RFC)-[:extends*2..]->(b:RFC)', report: true}
  near: {match: '(a:RFC)-[:extends]->(b:RFC)', output: docs/near.md}
chains: {long: {scheme: RFC, relation: far, output: docs/long.md}}
views: {map: {template: map.j2, output: docs/map.md}}
lint: {fail_on: [far, view-drift], baseline: {remote-drift: 2}}
)"}}).at(0);
    CHECK(config.unchecked == Strings{"remotes.UP.pin", "schemes.DP.cite: page",
                                      "schemes.RFC.references.extends.explain: stated",
                                      "schemes.RFC.references.extends.group", "patterns.far: a hop of variable length",
                                      "patterns.near.output", "chains.long", "views.map", "include_records"});
    CHECK(config.unchecked_pages == Strings{"docs/near.md", "docs/long.md", "docs/map.md"});
    CHECK(config.unchecked_folders == Strings{"rfcs/extends"});
}

TEST_CASE("YAML past its limits is refused", "[config]") {
    std::string bomb = "a0: &a0 [x, x]\n";
    for (int level = 1; level < 40; ++level) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
    for (const auto& [text, cause] : Cases{{bomb, "with aliases expanded"},
                                           {"a: &a [*a]", "an alias stands inside its own anchor"},
                                           {"a: " + std::string(100, '['), "nested more than 64 deep"},
                                           {"a: 1\n---\nb: 2", "3: a second YAML document"},
                                           {"a: {<<: 3}", "only a table can be merged"},
                                           {"[a]: 1", "a key must be text"},
                                           {"- a", "1: expected a table, found a list"},
                                           {"a: 1\n b: 2", "2: not valid YAML"},
                                           {std::string(5 << 20, '#'), "may have at most"}}) {
        CHECK_THAT(refusal_of({{"luria.yaml", text}}), StartsWith("luria.yaml:") && ContainsSubstring(cause));
    }
}

TEST_CASE("a scheme that contradicts itself is refused", "[config]") {
    for (const auto& [keys, cause] :
         Cases{{"tags: areas", "tags: is retired"},
               {"statuses: states", "statuses: is retired"},
               {"tag_groups: {}", "tag_groups: is retired"},
               {"active: Adopted", "active: `Adopted` is not one of the scheme's statuses"},
               {"axis: owner", "axis: `owner` is not declared"},
               {"alias: 'LIT-{number}'", "alias: must begin with `RFC-`"},
               {"cite: view", "cite: `view` needs `render: document`"},
               {"heading: '{code}'", "heading: must use {title}"},
               {"heading: '{title} {date}'", "heading: must use {title}"},
               {"uniform_share: 2", "uniform_share: expected a number"},
               {"field_groups: {g: {fields: []}}", "g.fields: a group needs at least one field"},
               {"field_groups: {g: {fields: [a], require: any}}", "g.require: expected one of"},
               {"fields: {a: {required: true}}\n    references: {a: {scheme: RFC}}", "a: is also declared"}}) {
        check_refused(with_rfc(keys), "luria.yaml:12: schemes.RFC.", cause);
    }
    check_refused("schemes: {FXA: {dir: a}}", "luria.yaml:1: schemes.FXA: ", "kept for examples");
    check_refused("vocabularies: {v: {terms: {a: }, b: }}", "luria.yaml:1: vocabularies.v.terms: ", "nothing but");
    check_refused("vocabularies: {v: {terms: [a]}}", "luria.yaml:1: vocabularies.v.terms: ", "must be a table");
}

TEST_CASE("a field that contradicts itself is refused", "[config]") {
    for (const auto& [keys, cause] :
         Cases{{"label: A", "declares nothing"},
               {"required: maybe", "expected true or false"},
               {"vocabulary: colours", "there is no vocabulary `colours`"},
               {"vocabulary: nothing", "is empty"},
               {"vocabulary: areas, unique: true", "cannot be unique"},
               {"many: true, default: [x]", "only a field with a vocabulary"},
               {"vocabulary: areas, default: [net]", "must be a list exactly when"},
               {"vocabulary: areas, many: true, default: net", "must be a list exactly when"},
               {"vocabulary: areas, default: sky", "`sky` is not in the vocabulary"},
               {"vocabulary: areas, default: net, required: true", "a required field cannot have a default"},
               {"vocabulary: areas, default: net, forbidden_when: {status: Active}", "cannot have a default"},
               {"required: true, required_when: {status: Active}", "a condition needs `required: false`"},
               {"required_when: {status: Active, tags: x}", "exactly one field"},
               {"required_when: {status: Active}, forbidden_when: {status: [Active]}", "both required and forbidden"},
               {"required_when: {tagz: x}", "declares no field `tagz`; did you mean `tags`?"},
               {"forbidden_when: {status: Gone}", "`Gone` is not in the vocabulary of `status`"},
               {"groups: {g: {require: any}}", "has no members"},
               {"from: paper", "means nothing without `derive`"},
               {"derive: '{tags[0]}', required: true", "cannot be required"},
               {"derive: '{tags[0]}', vocabulary: areas, default: net", "a derived field cannot have a default"},
               {"derive: 'first:tags'", "reads no field"},
               {"derive: '{colour[0]}'", "declares no field `colour`"},
               {"derive: 'x{a}'", "reads its own field"},
               {"derive: '{status}'", "only copies `status`"},
               {"derive: '{tags}'", "`many` must be set exactly when"},
               {"derive: '{tags[0]}', many: true", "`many` must be set exactly when"},
               {"derive: '{year}', from: tags", "`tags` is not a reference"},
               {"derive: '{year}', from: papers", "say which entry"},
               {"derive: '{year}', from: 'paper[0]'", "takes no index"},
               {"derive: '{year}', from: 'papers[x]'", "expected a reference"},
               {"derive: '{paper}', from: paper", "the scheme LIT declares no field `paper`"}}) {
        check_refused(with_rfc("fields: {status: {vocabulary: states}, tags: {many: true}, a: {" + keys +
                               "}}\n    references: {paper: {scheme: LIT}, papers: {scheme: LIT, many: true}}"),
                      "luria.yaml:12: schemes.RFC.fields.a", cause);
    }
    check_refused(with_rfc("fields: {../a: {vocabulary: areas}}"), "luria.yaml:12: ", "may not be a path");
}

TEST_CASE("a reference that contradicts itself or its converse is refused", "[config]") {
    const std::string a = "a: {scheme: RFC, many: true, converse: b";
    for (const auto& [keys, cause] :
         Cases{{"a: {many: true}", "scheme: needs a value"},
               {"a: {scheme: PEP}", "neither a scheme nor a remote"},
               {"a: {scheme: [RFC, rfc]}", "names RFC twice"},
               {"a-file: {scheme: RFC}", "may not end in"},
               {"a: {scheme: RFC, required_when: {status: Active}}", "a condition needs `required: false`"},
               {"a: {scheme: RFC, derived: 'true'}", "expected true or false"},
               {"a: {scheme: RFC, derived: true}", "means nothing without `converse`"},
               {"a: {scheme: RFC, explain: fully}", "expected one of `cited`, `stated`"},
               {"a: {scheme: LIT, invariant: year}", "the scheme RFC declares no field `year`"},
               {"a: {scheme: LIT, invariant: a}", "the scheme LIT declares no field `a`"},
               {a + "}", "there is no reference RFC.b"},
               {a + "}, b: {scheme: LIT, many: true, converse: a}", "RFC.b does not point back"},
               {a + "}, b: {scheme: RFC, many: true}", "RFC.b does not name `a` as its converse"},
               {a + "}, b: {scheme: RFC, converse: a}", "need `many: true`"},
               {a + ", derived: true}, b: {scheme: RFC, many: true, converse: a, derived: true}", "both sides are"}}) {
        check_refused(with_rfc("references: {" + keys + "}"), "luria.yaml:12: schemes.RFC.references.a", cause);
    }
}

TEST_CASE("a pattern outside the subset, or at odds with the schemes, is refused", "[config]") {
    for (const auto& [text, cause] : Cases{{"MATCH (a:RFC)", "expected `(` at `MATCH"},
                                           {"(a:RFC) RETURN a", "at `RETURN a`"},
                                           {"(a:RFC)-[:extends]-(b:RFC)", "must have one direction"},
                                           {"(a:RFC)<-[:extends]->(b:RFC)", "must have one direction"},
                                           {"(a:RFC)-[e:extends]->(b:RFC)", "expected `:`"},
                                           {"(a:RFC)-->(b:RFC)", "expected `[`"},
                                           {"(a:PEP)", "`PEP` is not a scheme"},
                                           {"(a:RFC:LIT)", "expected `)`"},
                                           {"(a:RFC)-[:extends]->(b)", "needs a label"},
                                           {"(a:RFC)-[:cites]->(a:LIT)", "two labels"},
                                           {"(a:RFC)<-[:extends]-(b:LIT)", "LIT declares no reference `extends`"},
                                           {"(a:RFC)-[:extends]->(b:LIT)", "never leads to LIT"},
                                           {"(a:RFC {year: 1})", "declares no field `year`"},
                                           {"(a:RFC {status: 'Active})", "a closed quotation"},
                                           {"(a:RFC WHERE b.status = 'x')", "can test only itself"},
                                           {"(a:RFC) WHERE a.status = 'x'", "expected `NOT`"},
                                           {"(a:RFC) WHERE NOT (a)-[:extends*]->(:RFC)", "must have a fixed length"},
                                           {"(a:RFC)-[:extends*]->(:RFC)-[:extends*]->(:RFC)", "only one hop"},
                                           {join(Strings(40, "(:RFC)"), "-[:extends]->"), "at most 32 nodes"}}) {
        check_refused(with_top("patterns: {p: \"" + text + "\"}"), "luria.yaml:13: patterns.p: ", cause);
    }
}

TEST_CASE("chains, pages and dials that cannot work are refused", "[config]") {
    const std::string chain = "chains: {c: {scheme: RFC, output: docs/c.md, relation: ";
    const std::string pattern = "patterns: {p: {match: '(a:RFC)-[:cites]->(b:LIT)'";
    for (const auto& [keys, cause] : Cases{
             {"chains: {c: {scheme: PEP}}", "`PEP` is not a scheme"},
             {"chains: {c: {scheme: RFC, relation: extends}}", "chains.c.output: needs a value"},
             {chain + "[]}}", "chains.c.relation: needs a value"},
             {chain + "likes}}", "neither a reference of RFC nor a pattern"},
             {chain + "cites}}", "must lead to RFC alone"},
             {chain + "extends, sibling: cites}}", "chains.c.sibling: `cites` must lead to RFC alone"},
             {chain + "extends, facet_by: [year]}}", "declares no field `year`"},
             {chain + "extends, invariant: year}}", "declares no field `year`"},
             {concat(chain, "p}}\n", pattern, "}}"), "must lead from one RFC document to another"},
             {"views: {v: {template: t, output: docs/C.md}}\n" + chain + "extends}}", "collides with that of chains.c"},
             {pattern + ", reprot: true}}", "unknown key; did you mean `report`?"},
             {pattern + ", title: T}}", "means nothing without `output`"},
             {pattern + ", output: p.md, layout: table, facet_by: [status]}}", "a table has no facets"},
             {pattern + ", output: p.md, title: A}, q: {match: '(a:RFC)', output: p.md, title: B}}", "shares the page"},
             {"patterns: {wikilinks: {match: '(a:RFC)', report: true}}", "a built-in rule has that name"},
             {"views: {v: {template: a.md, output: a.md}}", "would overwrite the template"},
             {"views: {v: {template: t, output: a.md, colour: red}}", "views.v.colour: unknown key"},
             {"repair: {prune: true}", "repair.prune: unknown key"},
             {"include_records: [examples/*]", "matches no folder"},
             {"reliance: rests_on", "no scheme declares a reference `rests_on`"},
             {"load_bearing: 3", "means nothing without `reliance`"},
             {"load_bearing: 0\nreliance: extends", "must be at least 1"},
             {"lint: {fail_on: [p]}\n" + pattern + "}}", "there is no rule `p`"},
             {"lint: {mute: [expired-directives]}", "cannot be tuned"},
             {"lint: {fail_on: [acknowledged-uniformity]}", "cannot fail"},
             {"lint: {baseline: {broken-chains: -1}}", "expected a whole number"},
             {"lint: {baseline: {broken-chains: 1}, fail_on: [broken-chains]}", "is also in lint.fail_on"},
             {"lint: {network: sometimes}", "expected one of"}}) {
        check_refused(with_top(keys), "luria.yaml:13: ", cause);
    }
}

}  // namespace
}  // namespace luria::test
