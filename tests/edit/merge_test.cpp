// Two people number a decision alike, and get to a clean record with nothing but what the tool tells them.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "records.h"

using namespace luria;
using namespace luria::test;

namespace {

// The last command that the text offers.
std::string remedy_in(const Outcome& outcome) {
    const std::string text = outcome.out + outcome.err;
    for (const std::string_view start : {": git add ", "luria-hook renumber ", "luria-hook index"}) {
        const size_t at = text.rfind(start);
        if (at == npos) continue;
        const size_t begin = skip(text, at, [](char c) { return !is_letter(c); });
        return std::string(slice(text, begin, text.find_first_of("`\n", begin)));
    }
    return {};
}

}  // namespace

TEST_CASE("parallel branches merge into a clean record by the printed remedies", "[edit]") {
    const std::string start = GENERATE(
        "luria-hook init",
        "luria-hook init; luria-hook new Second; git add -A; git mv record/*/ADR-002* record/decisions.d/ADR-002.md",
        "rm luria.yaml 2>&- || true; printf '[code]\\nglobs=[\"src/*\"]' >luria.toml; luria-hook new First",
        "mkdir -p doc/adr; printf '# 1. First\\n\\n## Status\\n\\nAccepted\\n' >doc/adr/0001-first.md; luria-hook "
        "init");
    const std::string joining = GENERATE("merge", "rebase");
    CAPTURE(start, joining);
    const Sandbox box;
    box.must(start + "; luria-hook index; mkdir src");
    box.commit();
    box.must(R"sh(
        git clone -q . ../other
        decide() {
            luria-hook install
            path=$(luria-hook new "$1")
            code=$(luria-hook list | grep "$1" | cut -d' ' -f1)
            mkdir -p src; echo "// $1: $code" >"src/$1.c"; echo "[$code]($path)" >"$1.md"
            luria-hook index; git add -A; git commit -qm "$1"
        }
        decide Queues; cd ../other; decide Caches; git fetch -q)sh");
    const auto there = [&](const std::string& script) { return box.run("cd ../other; " + script); };
    REQUIRE(there(concat("git ", joining, " origin/main")).code != 0);

    // Git says to `git add` what was mended, and to commit. The rest comes from the hook.
    Outcome last = there("luria-hook lint --staged");
    for (int step = 0; step < 8 && last.code != 0; ++step) {
        for (std::string remedy = remedy_in(last); !remedy.empty(); remedy = remedy_in(last)) {
            UNSCOPED_INFO(remedy);
            last = there(remedy);
        }
        REQUIRE(last.code == 0);
        last = there("[ -n \"$(git ls-files -u)\" ] || git add -A; luria-hook lint --staged");
    }
    REQUIRE(there(joining == "merge" ? "git commit --no-edit" : "git rebase --continue").code == 0);
    CHECK(there("luria-hook lint --rev HEAD; luria-hook index --check; test -z \"$(git status -s)\"").code == 0);
    for (const std::string_view name : {"Queues", "Caches"}) {
        const Views cited = split(
            last.out = there(concat("luria-hook refs src/", name, ".c; luria-hook refs ", name, ".md")).out, "\n");
        CHECK(cited.size() == 2);
        for (const std::string_view line : cited) CHECK(line.ends_with(name));
    }
}
