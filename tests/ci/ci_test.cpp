#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/unicode.h"
#include "hooks/stories.h"
#include "remote/server.h"
#include "report/report.h"
#include "report/summary.h"

namespace luria::test {
namespace {

// The base has one old error.
constexpr std::string_view runner_words = R"sh(
doc 1 'See ADR-003.'; save; base=$(git rev-parse HEAD); zero=$(printf %040d 0)
git config uploadpack.allowAnySHA1InWant true; git config uploadpack.allowFilter true
export GITHUB_ACTIONS=true GITHUB_EVENT_PATH=$HOME/event GITHUB_OUTPUT=$HOME/output GITHUB_STEP_SUMMARY=$HOME/summary
# As actions/checkout does: checkout COMMIT [FETCH OPTION]...
checkout() {
    GITHUB_SHA=$(git -C ~/repo rev-parse "$1"); export GITHUB_SHA; shift
    cd; rm -rf runner; git init -q runner; cd runner; git remote add origin "file://$HOME/repo"
    git fetch -q --depth=1 "$@" origin "$GITHUB_SHA"; [ $# = 0 ] || git sparse-checkout set src
    git checkout -q "$GITHUB_SHA"
}
event() { export GITHUB_EVENT_NAME=$1; echo "$2" >~/event; : >~/output; : >~/summary; }
propose() {
    git update-ref refs/pull/1/merge "$(git commit-tree -p $base -p HEAD -m merge 'HEAD^{tree}')"
    event pull_request "{\"pull_request\": {\"base\": {\"sha\": \"$base\"}, \"head\": {\"sha\": \"$(git rev-parse HEAD)\"}}}"
    checkout refs/pull/1/merge "$@"
}
git switch -qc topic
)sh";

Verdict many_findings(size_t errors, size_t warnings) {
    Verdict verdict;
    verdict.findings.resize(warnings, {.rule = "own-pattern", .path = "a b/é.md", .message = std::string(80, 'w')});
    verdict.findings.resize(errors + warnings, {"bare-references", Severity::error, "z.md", {3, 5, 7}, "", "bare"});
    return verdict;
}

}  // namespace

TEST_CASE("ci finds the base of each event, in a checkout of depth 1", "[ci]") {
    tell({{"a pull request", R"sh(
              echo two >notes; keep; propose; echo kept=1 >~/output; exits 0 luria-hook ci --sarif out/a.sarif
              not said ::error; printf 'kept=1\nerrors=0\nwarnings=0\n' | cmp - ~/output; grep ADR-001.md out/a.sarif
              exits 1 luria-hook ci --all; said '::error file=record/decisions.d/ADR-001.md,line=10,col=5,title=bare-'
              exits 2 luria-hook ci --fail-on nonsense)sh"},
          {"a sparse checkout", R"sh(
              doc 1 'Still, see ADR-003.'; doc 4; keep; propose --filter=blob:none; exits 1 luria-hook ci
              said "::error file=$index,title=stale-views::"; grep -x errors=2 ~/output)sh"},
          {"the branch itself, shallow and whole", R"sh(
              echo two >notes; keep; propose; merge=$GITHUB_SHA; checkout topic; GITHUB_SHA=$merge; luria-hook ci
              git clone -q ~/repo ~/whole; cd ~/repo; git switch -q main; doc 1; save; base=$(git rev-parse HEAD)
              git switch -q topic; propose; cd ~/whole; luria-hook ci; [ ! -e .git/shallow ])sh"},
          {"pull_request_target", R"sh(
              propose; export GITHUB_EVENT_NAME=pull_request_target; exits 2 luria-hook ci; said '`pull_request`'
              said '::error title=luria-hook::'; grep 'could not judge' ~/summary; [ ! -s ~/output ])sh"},
          {"pull_request_target, with another checkout than the default", R"sh(
              echo two >notes; keep; git switch -q main; doc 2 'See ADR-003.'; save; later=$(git rev-parse HEAD)
              git switch -q topic; git update-ref refs/moved "$(git commit-tree -p $later -p HEAD -m m "$later^{tree}")"
              propose; export GITHUB_EVENT_NAME=pull_request_target
              checkout refs/moved; GITHUB_SHA=$later; luria-hook ci
              checkout $base; GITHUB_SHA=$later; exits 2 luria-hook ci; said '`pull_request`')sh"},
          {"a workspace that an earlier job left", R"sh(
              git switch -q main; doc 2 'See ADR-003.'; save; git switch -qC topic; echo two >notes; keep; checkout topic
              git fetch -q --depth=1 origin $base:refs/remotes/origin/main
              event merge_group '{"merge_group": {"base_ref": "refs/heads/main"}}'; luria-hook ci
              git remote set-url origin ../gone; exits 1 luria-hook ci; grep -x errors=1 ~/output)sh"},
          {"a report is not written through the change's symlink", R"sh(
              mkdir ~/elsewhere; ln -s ~/elsewhere out; keep; propose; not luria-hook ci --sarif out/a.sarif
              [ ! -e ~/elsewhere/a.sarif ]; luria-hook ci --sarif ~/elsewhere/a.sarif; [ -s ~/elsewhere/a.sarif ])sh"},
          {"a merge queue whose earlier entry nobody judged", R"sh(
              doc 2 'See ADR-003.'; save; earlier=$(git rev-parse HEAD); echo two >notes; keep; checkout topic
              event merge_group "{\"merge_group\": {\"base_sha\": \"$earlier\"}}"; luria-hook ci
              event merge_group "{\"merge_group\": {\"base_sha\": \"$earlier\", \"base_ref\": \"refs/heads/main\"}}"
              exits 1 luria-hook ci; grep -x errors=1 ~/output)sh"},
          {"pushes", R"sh(
              echo two >notes; keep; checkout topic; event push "{\"before\": \"$base\"}"; luria-hook ci
              event push "{\"before\": \"$zero\"}"; exits 1 luria-hook ci; said 'Every error counts'
              event push "{\"before\": \"1${zero#0}\"}"; exits 1 luria-hook ci; grep 'fetch-depth: 0' ~/summary
              event push '{"ref": "refs/heads/topic", "repository": {"default_branch": "main"}}'; luria-hook ci
              event schedule '{}'; exits 1 luria-hook ci; event push '{'; exits 2 luria-hook ci)sh"},
          {"GitLab", R"sh(
              doc 2 'See ADR-003.'; save; checkout topic; unset GITHUB_ACTIONS GITHUB_EVENT_PATH
              export CI_MERGE_REQUEST_TARGET_BRANCH_SHA= CI_MERGE_REQUEST_DIFF_BASE_SHA=$base
              exits 1 luria-hook ci --code-quality q.json; not said ::error; not said ADR-001.md; grep ADR-001.md q.json
              CI_MERGE_REQUEST_TARGET_BRANCH_SHA=$GITHUB_SHA; luria-hook ci; [ ! -e ~/output ])sh"},
          {"a record that is gone", "git rm -rq luria.toml record; keep; propose; exits 2 luria-hook ci"},
          {"what the summary says of decisions", R"sh(
              doc 1 Why. Active Renamed; doc 2 Why. Rejected; doc 4; git rm -q record/decisions.d/ADR-003.md
              echo more >>src/cache.c; save; propose; luria-hook ci
              grep -F '**Adds** `ADR-004`' ~/summary; grep -F '**Retires** `ADR-002`' ~/summary
              grep 'Retitles.*Renamed.*Decision 1' ~/summary; grep 'Deletes.*ADR-003' ~/summary
              grep '^- `ADR-002`.* in `src/cache.c`' ~/summary)sh"},
          {"ten annotations, and everything in the log", R"sh(
              for n in $(seq 11 22); do doc $n 'See ADR-003.' Proposed; done; save; propose; exits 1 luria-hook ci
              [ "$(grep -c ^::error "$log") $(grep -c ^::warning "$log")" = '10 10' ]
              [ "$(grep -c '^record.*pending-documents' "$log")" = 12 ]; exits 1 luria-hook lint --format github
              [ "$(grep -c bare-references "$log")" = 13 ])sh"},
          {"the repository's text stays text", R"sh(
              printf '// ##[group] \033[2J ADR-099\n' >'src/a,b: 1%.c'
              echo 'See ADR-003.' >"$(printf 'docs/x\n::debug::y\n.md')"; doc 4 Why. Active 'A <b> `c` [d](e)'; save; propose
              inert() { not said '##['; not said "$(printf '\033')"; not grep '^ *::debug' "$log"; }
              exits 1 luria-hook ci; inert; said 'file=src/a%2Cb%3A 1%25.c,'; said 'file=docs/x%0A%3A%3Adebug'
              doc 5 Why. Active 'a ##[group]'; exits 0 luria-hook list --format json; inert
              grep -F '`` A <b> `c` [d](e) ``' ~/summary
              printf '[luria.lint]\nfail_on = ["##[group]"]\n' >luria.toml; keep; exits 2 luria-hook ci; inert)sh"}},
         runner_words);
}

TEST_CASE("the token goes to GitHub's server alone, and is not written down", "[ci]") {
    const Server elsewhere([](const Request& /*request*/) { return reply(401, "WWW-Authenticate: Basic\r\n"); });
    const Server github([&](const Request& request) { return redirect(elsewhere.url(request.target)); });
    const Sandbox box;
    box.add_record();
    for (const Server* origin : {&github, &elsewhere}) {
        const Outcome outcome =
            box.run(fmt::format("git config remote.origin.url {}; CI_MERGE_REQUEST_DIFF_BASE_SHA={} "
                                "GITHUB_TOKEN=secret GITHUB_SERVER_URL={} luria-hook ci; ! grep -i auth .git/config",
                                origin->url("/a/b"), std::string(40, '1'), github.url()));
        CHECK(outcome.code == 0);
        CHECK(outcome.says("could not be fetched"));
    }
    CHECK(github.requests().at(0).headers.at("authorization") == "Basic eC1hY2Nlc3MtdG9rZW46c2VjcmV0");
    CHECK(!elsewhere.requests().empty());
    for (const Request& request : elsewhere.requests()) CHECK(!request.headers.contains("authorization"));
}

TEST_CASE("no text can start a workflow command", "[ci]") {
    CHECK(printable("  ::debug::x") == "  :\\x3adebug::x");
    CHECK(printable("\u00a0:\u200b:x") == "\u00a0:\u200b\\x3ax");
    CHECK(printable("a ###[b] std::c #[d]") == "a ###\\x5bb] std::c #[d]");
    const Verdict verdict{{{.rule = "r", .path = "::a", .message = "##[b]\n::c" + std::string(5000, '%')}}};
    for (const std::string_view format : format_names()) {
        const std::string text = "\n" + report(verdict, format, {});
        CHECK(!contains(text, "##["));
        CHECK(!contains(replace_all(text, "\n::warning ", ""), "\n::"));
    }
    CHECK(nlohmann::json::parse(report(verdict, "gitlab", {}))[0]["description"] == verdict.findings[0].message);
    CHECK(std::ranges::count(annotations(verdict), '%') == 2 + 4096 - 8);
}

TEST_CASE("SARIF has what GitHub asks for, and GitLab's fingerprints are unique", "[ci]") {
    Verdict verdict = many_findings(2, 1);
    verdict.findings[2].excerpt = "é𝄞 ADR-003";
    verdict.findings[2].excerpt_offset = 7;
    verdict.findings[2].place.column = 8;
    const auto run = nlohmann::json::parse(report(verdict, "sarif", {})).at("runs").at(0);
    const auto place = [&](size_t at) { return run.at("results").at(at).at("locations").at(0).at("physicalLocation"); };
    CHECK(place(0).dump() == R"({"artifactLocation":{"uri":"a%20b/%C3%A9.md"},)"
                             R"("region":{"endColumn":2,"endLine":1,"startColumn":1,"startLine":1}})");
    CHECK(place(2).at("region").dump() == R"({"endColumn":12,"endLine":3,"startColumn":5,"startLine":3})");
    for (const auto& result : run.at("results")) {
        const auto rule = run.at("tool").at("driver").at("rules").at(result.at("ruleIndex").get<size_t>());
        CHECK(rule.at("id") == result.at("ruleId"));
        for (const char* part : {"shortDescription", "fullDescription", "help"})
            CHECK(!rule.at(part).at("text").get<std::string>().empty());
    }
    const auto entries = nlohmann::json::parse(report(verdict, "gitlab", {}));
    std::set<std::string> fingerprints;
    for (const auto& entry : entries) fingerprints.insert(entry.at("fingerprint").get<std::string>());
    CHECK(fingerprints.size() == 3);
    CHECK(entries[0].at("location").dump() == R"({"lines":{"begin":1},"path":"a b/é.md"})");
    CHECK(entries[0].at("severity") == "minor");
    CHECK(entries[1].at("severity") == "major");
}

TEST_CASE("long reports are cut to GitHub's limits, and keep the errors", "[ci]") {
    const Verdict verdict = many_findings(1, 25'000);
    const std::string sarif = report(verdict, "sarif", {});
    CHECK(std::ranges::count(sarif, '\n') == 25'001);
    CHECK(contains(sarif, "z.md"));
    const std::string summary = step_summary(verdict, {{{"Adds", {"ADR-004"}}}}, {.room = 10'000});
    CHECK(summary.size() <= 10'000);
    CHECK(contains(summary, "z.md:3"));
    CHECK(contains(summary, "ADR-004"));
    const size_t shown = (summary.size() - replace_all(summary, "é.md", "é.m").size()) + 1;
    CHECK(contains(summary, fmt::format("{} more findings", 25'001 - shown)));
}

}  // namespace luria::test
