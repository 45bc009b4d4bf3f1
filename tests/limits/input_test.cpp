// What the fuzzers and run.py once found.
#include <catch2/catch_test_macros.hpp>

#include "config/loading.h"
#include "scan/scan.h"
#include "support/sandbox.h"

namespace luria::test {

TEST_CASE("odd text has the same facts with CRLF and a byte order mark", "[limits]") {
    const Lexicon lexicon(toml_config(""));
    constexpr Reading reading{Syntax::markdown, true, true, true};
    for (const std::string_view text : {"<div id=\"a\nb\">"}) {
        const std::string clean = scan(text, reading, lexicon);
        const std::string saved = scan(concat(byte_order_mark, replace_all(text, "\n", "\r\n")), reading, lexicon);
        INFO(text);
        CHECK(same_meaning(unpack_facts(clean), unpack_facts(saved)));
    }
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
