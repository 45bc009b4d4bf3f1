// The catalogue's examples, which `explain` and docs/rules.md show, really break their rules.
#include <catch2/catch_test_macros.hpp>

#include "base/files.h"
#include "catalogue/catalogue.h"
#include "support/memory.h"
#include "support/sandbox.h"

namespace luria::test {
namespace {

TEST_CASE("each rule's example raises that rule", "[rules]") {
    for (const Rule* rule : all_rules()) {
        CAPTURE(rule->name);
        const Verdict verdict = verdict_on(files_of(rule->example));
        const auto found = std::ranges::find(verdict.findings, rule->name, &Finding::rule);
        REQUIRE(found != verdict.findings.end());
        CHECK_FALSE(found->message.empty());
        CHECK_FALSE(found->remedy.empty());
    }
}

TEST_CASE("docs/rules.md is what `explain --all` prints", "[rules]") {
    CHECK(read_file(source_folder() + "/docs/rules.md") == Sandbox().must("luria-hook explain --all"));
}

}  // namespace
}  // namespace luria::test
