// What the fuzzers and run.py once found.
#include <catch2/catch_test_macros.hpp>

#include <array>

#include "config/loading.h"
#include "remote/lock_file.h"
#include "scan/scan.h"
#include "scan/versions.h"
#include "support/sandbox.h"

namespace luria::test {

TEST_CASE("odd text has the same facts with CRLF and a byte order mark", "[limits]") {
    const Lexicon lexicon(toml_config(""));
    for (const auto& [reading, text] :
         std::vector<std::pair<Reading, std::string_view>>{{{Syntax::markdown, true}, "<div id=\"a\nb\">"},
                                                           {{Syntax::other}, "* inactive-ok: ADR-001"},
                                                           {{Syntax::other}, "formerly:\n- ADR-tmpq81zc"},
                                                           {{Syntax::markdown, true}, "[a][ref]\n\n[ref]: &"}}) {
        const std::string clean = scan(text, reading, lexicon);
        const std::string saved = scan(concat(byte_order_mark, replace_all(text, "\n", "\r\n")), reading, lexicon);
        INFO(text);
        CHECK(same_meaning(unpack_facts(clean), unpack_facts(saved)));
    }
}

TEST_CASE("a lock file with a NUL after its object is refused", "[limits]") {
    CHECK_THROWS_AS(with_entries("lock", std::string_view("{}\0\"", 4), {{"UP", {}}}), Error);
}

TEST_CASE("an accented letter outside a TOML string is refused", "[limits]") {
    CHECK(contains(refusal_of({{"luria.toml", "a = 1 é\n"}}), "luria.toml:1: not valid TOML"));
}

TEST_CASE("white space that nobody can see is named as the cause", "[limits]") {
    CHECK(contains(refusal_of({{"luria.yaml", "a:\n\tb: 1\n"}}), "a tab"));
    CHECK(contains(refusal_of({{"luria.yaml", "a:\r  b: 1\r"}}), "carriage return"));
    const Sandbox box;
    box.add_record();
    for (const auto& [old, odd, cause] :
         std::vector<std::array<std::string_view, 3>>{{"\n", "\r", "carriage return"},
                                                      {"status: ", "status:\xC2\xA0", "no-break space"},
                                                      {"003: Decision ", "003: Decision\xC2\xA0", "no-break space"}}) {
        box.write(decision_path(3), replace_all(decision(3), old, odd));
        CHECK(box.run("luria-hook lint").says(cause));
    }
    CHECK(box.run(concat("git show HEAD:", decision_path(3), " | iconv -t utf-16 >", decision_path(3),
                         "; luria-hook lint"))
              .says("UTF-16"));
}

TEST_CASE("many old findings on one long line are not each given a copy of it", "[limits]") {
    const Sandbox box;
    box.add_record();
    // A copy for each would take 40 GB.
    const std::string line = join(Strings(10'000, "ADR-001"), " ") + std::string(size_t{4} << 20U, '.');
    box.write(decision_path(3), decision(3, {}, "Active", line));
    box.commit();
    box.write(decision_path(3), decision(3, {}, "Active", "ADR-001\n" + line));
    CHECK(box.findings("--base HEAD").size() == 1);
}

}  // namespace luria::test
