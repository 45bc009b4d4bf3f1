#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "config/loading.h"

namespace luria::test {
namespace {

using Catch::Matchers::StartsWith;

Strings roots_of(const FileChanges& files, const RecordSearch& search = {}) {
    return names_of(configs_of(files, search), &Config::root);
}

TEST_CASE("the nearest config at or above the current folder is the record", "[config]") {
    const FileChanges files = {{"luria.toml", ""}, {"a/luria.toml", ""}, {"a/luria.yaml", ""}, {"a/b/luria.toml", ""}};
    CHECK(roots_of(files) == Strings{""});
    CHECK(roots_of(files, {.current_folder = "a/c/d"}) == Strings{"a"});
    CHECK(configs_of(files, {.current_folder = "a"}).at(0).file == "a/luria.yaml");
    CHECK(roots_of(files, {.root = "a/b"}) == Strings{"a/b"});
    CHECK(roots_of(files, {.root = "a/c"}).empty());
}

TEST_CASE("a monorepo has a record for each config outside test and vendor folders", "[config]") {
    const FileChanges files = {{"api/luria.toml", ""},          {"web/luria.toml", "!"},
                               {"web/luria.yaml", ""},          {"vendor/x/luria.toml", "!"},
                               {"api/tests/a/luria.toml", "!"}, {"record/decisions.d/ADR-001.md", ""}};
    CHECK(roots_of(files) == Strings{"api", "web"});
}

TEST_CASE("the default folder is a record without a config", "[config]") {
    CHECK(roots_of({{"README.md", ""}}).empty());
    const Config config = configs_of({{"record/decisions.d/ADR-001.md", ""}}, {.current_folder = "src"}).at(0);
    CHECK(config.file.empty());
    CHECK(config.schemes.at(0).output == "docs/decisions");
    CHECK(config.journals.at(0).title == "Development log");
    CHECK(config.fragments.at(0).target == "CHANGELOG.md");
    CHECK(config.inputs == Strings{"src/luria.yaml", "src/luria.toml", "luria.yaml", "luria.toml",
                                   "record/decisions.d/statuses.yaml", "record/decisions.d/tags.yaml"});
}

TEST_CASE("families keep their order and replace the default, while settings merge", "[config]") {
    const Config config = toml_config(R"(
hook.blocks = "all"
[luria.paths]
docs = "./manual/"
[luria.schemes.RFC]
dir = "rfcs"
active = "proposed"
requires = ["owner"]
[luria.schemes.DP]
dir = "principles"
render = "document"
output = "manual/principles.md"
[luria.journals.ops]
dir = "ops.d"
output = "manual/ops"
granularity = "day"
[luria.fragments]
"news.d" = { target = "NEWS.md", style = "changelog" }
)");
    CHECK(names_of(config.schemes, &Scheme::prefix) == Strings{"RFC", "DP"});
    CHECK(config.schemes[0].output == "rfcs");
    CHECK(config.schemes[0].active == "Proposed");
    CHECK(names_of(config.schemes[0].fields) == Strings{"tags", "owner"});
    CHECK(config.schemes[1].cites_page);
    CHECK(names_of(config.journals, &Journal::title) == Strings{"Ops"});
    CHECK(config.fragments.at(0).newest_first);
    CHECK(config.docs == "manual");
    CHECK(config.reports == "docs/reports");
    CHECK(config.blocks_all);
    CHECK(config.warnings.empty());
}

TEST_CASE("paths and globs start at the record's root, whatever its name", "[config]") {
    const Config config = configs_of({{"a[1]/luria.toml", "code.globs = ['src/*.c', '../shared/**']"}}).at(0);
    CHECK(config.schemes.at(0).dir == "a[1]/record/decisions.d");
    CHECK(config.code_globs.at(0).matches("a[1]/src/x.c"));
    CHECK_FALSE(config.code_globs.at(0).matches("a1/src/x.c"));
    CHECK(config.code_globs.at(1).matches("shared/y/z"));
    CHECK(config.historical.at(0).matches("a[1]/CHANGELOG.md"));
}

TEST_CASE("tags.yaml and statuses.yaml are read as people save them", "[config]") {
    const Scheme scheme =
        configs_of({{"luria.toml", "\xEF\xBB\xBFstale_days = 3\r\n"},
                    {"record/decisions.d/tags.yaml", "\xEF\xBB\xBFZoo:\r\n  label: The zoo\r\nno:\r\n"},
                    {"record/decisions.d/statuses.yaml", "accepted: in force\n"}})
            .at(0)
            .schemes.at(0);
    const Vocabulary tags = scheme.fields.at(0).vocabulary.value_or(Vocabulary());
    CHECK(names_of(tags.terms) == Strings{"zoo", "no"});
    CHECK(tags.terms.at(0).label == "The zoo");
    CHECK(names_of(scheme.legend) == Strings{"accepted"});
    CHECK(scheme.legend_file == "record/decisions.d/statuses.yaml");
    CHECK_THAT(refusal_of({{"luria.toml", ""}, {"record/decisions.d/tags.yaml", "a:\n  label: [x]\n"}}),
               StartsWith("record/decisions.d/tags.yaml:2: a.label: expected text"));
}

TEST_CASE("an unknown key is a warning that suggests the nearest", "[config]") {
    const Config config =
        toml_config("site.anything = 1\npaths.decisions = 'x'\n[schemes.ADR]\ndir = 'adr'\nouptut = 'docs/adr'\n");
    REQUIRE(config.warnings.size() == 1);
    CHECK(config.warnings[0].line == 5);
    CHECK(config.warnings[0].message == "unknown key `schemes.ADR.ouptut`; did you mean `output`?");
}

TEST_CASE("a glob that names a folder is a warning", "[config]") {
    const Config config =
        configs_of({{"luria.toml", "code.globs = ['src/', 'src/a.c', 'lib']\n"}, {"src/a.c", ""}}).at(0);
    REQUIRE(config.warnings.size() == 1);
    CHECK(config.warnings[0].message == "`src/` is a folder, so it matches no file; did you mean `src/**`?");
}

TEST_CASE("a bad luria.toml is refused with its line and key", "[config]") {
    const std::string adr = "[schemes.ADR]\ndir = 'adr'\n";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"\n[luria", "2: not valid TOML"},
        {"stale_days = 'soon'", "1: stale_days: expected a whole number"},
        {"stale_days = -1", "1: stale_days: expected a whole number"},
        {"issue_url = 'x/{n'", "1: issue_url: `x/{n` has an unmatched brace"},
        {"user_agent = \"a\\r\\nb\"", "1: user_agent: holds a control character"},
        {"paths = 3", "1: paths: expected a table"},
        {"code.globs = 'src/*'", "1: code.globs: expected a list"},
        {"code.globs = [\n'../*']", "2: code.globs: `../*` leaves the repository"},
        {"hook.blocks = 'some'", "1: hook.blocks: expected one of `new`, `all`"},
        {"lint.fail_on = ['retired-citation']", "1: lint.fail_on: there is no rule `retired-citation`; did you mean"},
        {"lint.mute = ['broken-chains']", "1: lint.mute: the rule `broken-chains` does not apply"},
        {"lint = {mute = ['wikilinks'], fail_on = ['wikilinks']}", "1: lint.fail_on: `wikilinks` is also in lint.mute"},
        {"stale_days = 1\n[luria]\nstale_days = 2", "3: luria.stale_days: is also set outside"},
        {"[schemes.ADR]", "1: schemes.ADR.dir: needs a value"},
        {"[schemes.'A B']\ndir = 'x'", "1: schemes.A B: a prefix is"},
        {adr + "[schemes.adr]\ndir = 'x'", "3: schemes.adr: differs from the scheme ADR only in letter case"},
        {adr + "render = 'page'", "3: schemes.ADR.render: expected one of"},
        {adr + "titles_generalize = 'yes'", "3: schemes.ADR.titles_generalize: expected true or false"},
        {adr + "tag_groups.risk.require = 'any'", "3: schemes.ADR.tag_groups.risk.tags: a group needs"},
        {adr + "output = '../out'", "3: schemes.ADR.output: `../out` leaves the repository"},
        {adr + "output = '/tmp/out'", "3: schemes.ADR.output: `/tmp/out` leaves the repository"},
        {adr + "output = '.GIT/hooks'", "3: schemes.ADR.output: `.GIT/hooks` leaves the repository, or enters .git"},
        {adr + "output = '.'", "3: schemes.ADR.output: the output may not be the record's root"},
        {adr + "output = 'docs/'", "3: schemes.ADR.output: the output `docs` is paths.docs"},
        {adr + "output = 'record/devlog.d'", "3: schemes.ADR.output: the output `record/devlog.d` holds the sources"},
        {adr + "output = 'record/devlog.d/x'", "3: schemes.ADR.output: the output `record/devlog.d/x` lies among"},
        {adr + "output = 'docs/Reports'", "3: schemes.ADR.output: the output `docs/Reports` collides"},
        {adr + "[schemes.RFC]\ndir = 'rfc'\noutput = 'adr'", "5: schemes.RFC.output: the output `adr` holds"},
        {adr + "[schemes.RFC]\ndir = 'adr'", "3: schemes.RFC.output: the output `adr` collides"},
        {adr + "render = 'document'\noutput = 'changelog.md'", "4: schemes.ADR.output: the output `changelog.md` coll"},
        {"paths.reports = 'docs'", "1: paths.reports: the output `docs` is paths.docs"},
        {"fragments.'../x' = 'NEWS.md'", "1: fragments.../x: the folder leaves the repository"},
        {"remotes.R.uid = '(a'", "1: remotes.R.uid: not a regular expression"},
        {"a = " + std::string(100, '[') + std::string(100, ']'), "1: nested more than 64 deep"},
        {join(Strings(20'000, "a"), ".") + " = 1", "1: holds more than 10000 dots"},
    };
    for (const auto& [text, cause] : cases)
        CHECK_THAT(refusal_of({{"luria.toml", text}}), StartsWith("luria.toml:" + cause));
}

constexpr std::string_view remotes = R"(
[remotes.GH]
repo = "acme/shop"
schemes.DP.document = "docs/principles.md"
schemes.OP = { document = "docs/ops.md", anchor = "step{number:02d}" }
schemes.RFC.dir = "rfcs"
schemes.PEP.url = "https://peps.example/{prefix}/{number:04d}"
[remotes.WEB]
url = "https://example.org/{code}"
[remotes.ARXIV]
uid = '(\d{4})[.:](\d{5})(v\d)?'
url = "https://arxiv.org/abs/{1}.{2}{3}"
[remotes.NONE]
name = "nowhere"
)";

TEST_CASE("a remote code's URL is the first that applies", "[config]") {
    const Config config = toml_config(std::string(remotes));
    const std::string blob = "https://github.com/acme/shop/blob/main/";
    CHECK(config.remote("GH")->url_of("ADR-002") == blob + "record/decisions.d/ADR-002.md");
    CHECK(config.remote("GH")->url_of("DP-003") == blob + "docs/principles.md#dp-3");
    CHECK(config.remote("GH")->url_of("OP-003") == blob + "docs/ops.md#step03");
    CHECK(config.remote("GH")->url_of("RFC-010") == blob + "rfcs/RFC-010.md");
    CHECK(config.remote("GH")->url_of("PEP-008") == "https://peps.example/PEP/0008");
    CHECK(config.remote("WEB")->url_of("ADR-001") == "https://example.org/ADR-001");
    CHECK(config.remote("ARXIV")->url_of("1706:03762") == "https://arxiv.org/abs/1706.03762");
    CHECK(config.remote("NONE")->url_of("ADR-001").empty());
}

TEST_CASE("the lock file names a remote's files", "[config]") {
    FileChanges files = {{"luria.toml", std::string(remotes)},
                         {"remotes.lock.json", R"({"remotes": {"GH": {"ADR-002": "ADR-002 (old).md"}, "WEB": {}}})"}};
    const Config config = configs_of(files).at(0);
    CHECK(config.remote("GH")->url_of("ADR-002").ends_with("/record/decisions.d/ADR-002%20%28old%29.md"));
    CHECK(config.remote("GH")->url_of("ADR-003").empty());
    CHECK(config.remote("GH")->url_of("DP-003").ends_with("#dp-3"));
    CHECK(config.remote("WEB")->url_of("ADR-003") == "https://example.org/ADR-003");
    CHECK(has(config.inputs, "remotes.lock.json"));

    files["remotes.lock.json"] = "{\n<<<<<<< HEAD\n";
    CHECK_THAT(refusal_of(files), StartsWith("remotes.lock.json:2: not valid JSON"));
    files["remotes.lock.json"] = "{\"remotes\": {\n\"GH\": []}}";
    CHECK(refusal_of(files) == "remotes.lock.json:2: GH: expected an object");
}

}  // namespace
}  // namespace luria::test
