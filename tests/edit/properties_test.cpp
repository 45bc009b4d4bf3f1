#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "records.h"

using namespace luria;
using namespace luria::test;

namespace {

// LURIA_TEST_SEEDS asks for a longer run.
int seeds() {
    return parse_number(environment("LURIA_TEST_SEEDS")).value_or(3);
}

void check_same(const Tree& tree, const Tree& expected) {
    CHECK(tree.size() == expected.size());
    for (const auto& [path, content] : tree) {
        INFO(path);
        if (!expected.contains(path) || expected.at(path) != content)
            CHECK(content == (expected.contains(path) ? expected.at(path) : ""));
    }
}

}  // namespace

TEST_CASE("repair leaves no error, and nothing for a second run", "[edit]") {
    const RecordKind kind = GENERATE(RecordKind::toml, RecordKind::yaml);
    const int seed = GENERATE(range(0, seeds()));
    CAPTURE(kind, seed);
    const Sandbox box;
    add_random_record(box, kind, seed, 6, true);
    REQUIRE_FALSE(errors_in(box).empty());
    for (const std::string_view command : {"luria-hook repair", "luria-hook repair --prune"}) {
        box.must(command);
        const Tree repaired = tree_of(box);
        CHECK(box.must(command) == "nothing to change\n");
        check_same(tree_of(box), repaired);
        CHECK(errors_in(box).empty());
    }
    for (const std::string& finding : box.findings()) {
        CHECK((finding.starts_with("retired-citations") || finding.starts_with("undescribed") ||
               finding.starts_with("inert")));
    }
}

TEST_CASE("no command adds an error, and --dry-run prints exactly what it then does", "[edit]") {
    const RecordKind kind = GENERATE(RecordKind::toml, RecordKind::yaml, RecordKind::plain);
    const int seed = GENERATE(range(0, seeds()));
    const Sandbox box;
    add_random_record(box, kind, 100 + seed, 6, true);
    box.must("luria-hook link --fix");  // a bare reference is an error under whatever code or path
    box.must("luria-hook repair");
    Strings commands{"new 'Undo ADR-002: [[x]] | #1'",
                     "supersede ADR-3 ADR-6",
                     "ack ADR-2 --reason 'a --> b */ c | d\\'",
                     "ack ADR-3 --reason why",
                     "renumber ADR-1",
                     "renumber ADR-2 140",
                     "concretize",
                     "collect",
                     "repair --prune"};
    std::rotate(commands.begin(), commands.begin() + (seed % 3 == 0 ? 0 : 6), commands.end());
    for (const std::string& command : commands) {
        CAPTURE(kind, seed, command);
        box.commit();
        const Tree before = tree_of(box);
        box.write("../diff", box.must(concat("luria-hook ", command, " --dry-run")));
        check_same(tree_of(box), before);
        box.must(concat("luria-hook ", command));
        CHECK(errors_in(box).empty());
        box.must(
            "[ ! -s ../diff ] || git apply --cached ../diff; git -c core.fileMode=false diff --exit-code; ! git status "
            "-s | grep '^[?]'");
        for (const std::string& finding : command.starts_with("ack") ? box.findings() : Strings()) {
            CHECK_FALSE((finding.starts_with("retired") && finding.ends_with(concat("ADR-00", command.substr(8, 1)))));
        }
    }
}

TEST_CASE("renumbering there and back restores every byte", "[edit]") {
    const RecordKind kind = GENERATE(RecordKind::toml, RecordKind::yaml, RecordKind::plain);
    const int seed = GENERATE(range(0, seeds()));
    const Sandbox box;
    add_random_record(box, kind, 200 + seed, 6, false);
    const Tree before = tree_of(box);
    const size_t findings = box.findings().size();
    for (const auto& [from, to] : {std::pair("1", "7"), std::pair("2", "42"), std::pair("6", "99")}) {
        CAPTURE(kind, seed, from);
        box.must(concat("luria-hook renumber ADR-", from, " ", to));
        CHECK(box.findings().size() == findings);
        CHECK(box.run(concat("luria-hook refs ADR-", from)).code == 2);
        box.must(concat("luria-hook renumber ADR-", to, " ", from));
        check_same(tree_of(box), before);
    }
}
