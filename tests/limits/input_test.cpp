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

TEST_CASE("a very long status is cut at the same word with CRLF", "[limits]") {
    const Lexicon lexicon(load_configs(*with_changes(nullptr, {{"adr/1-a.md", ""}}), {}).at(0));
    const std::string text = concat("## Status\n\n", join(Strings(1000, "word"), "\n"));
    const std::string clean = scan(text, {Syntax::markdown, true, true}, lexicon);
    const std::string saved = scan(replace_all(text, "\n", "\r\n"), {Syntax::markdown, true, true}, lexicon);
    CHECK(unpack_facts(clean).value("status").starts_with("word word"));
    CHECK(same_meaning(unpack_facts(clean), unpack_facts(saved)));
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
    CHECK(contains(refusal_of({{"luria.toml", "\xFF\xFE"}}), "UTF-16"));
    CHECK(
        contains(refusal_of({{"luria.toml", "remotes.UP.repo = 'a/b'"}, {"remotes.lock.json", "\xFF\xFE"}}), "UTF-16"));
    const Sandbox box;
    box.add_record();
    for (const auto& [old, odd, cause] :
         std::vector<std::array<std::string_view, 3>>{{"status: ", "status:\xC2\xA0", "no-break space"},
                                                      {"003: Decision ", "003: Decision\xC2\xA0", "no-break space"}}) {
        box.write(decision_path(3), replace_all(decision(3), old, odd));
        CHECK(box.run("luria-hook lint").says(cause));
    }
}

TEST_CASE("UTF-16 and lone carriage returns give the clean file's findings, and are never edited", "[limits]") {
    const Sandbox box;
    box.add_record();
    box.write(decision_path(1), decision(1, {}, "Rejected"));
    box.write("record/decisions.d/ADR-tmpabcde.md", replace_all(decision(9), "009", "tmpabcde"));
    box.write("docs/a.md", "# Caf\u00E9\n\n```\nADR-003\n```\n\n\u00E9 ADR-002 [x](no.md)\n<!-- target-ok: idle -->\n");
    box.write("src/a.c", "// inactive-ok: ADR-001\n// ADR-001\n\n// ADR-001, ADR-tmpabcde\n");
    box.write("README.md", "<!-- luria:badges -->\n<!-- /luria:badges -->\n");
    box.must("luria-hook index");
    box.commit();
    const std::string clean = box.run("luria-hook lint").out;
    CHECK(contains(clean, "src/a.c:4:4"));
    for (const auto& [saving, cause] : std::vector<std::array<std::string_view, 2>>{
             {"iconv -f utf-8 -t utf-16", "UTF-16"}, {R"(tr '\n' '\r')", "carriage return"}}) {
        const auto save = [&, how = saving](std::string_view paths) {
            box.must(concat("git reset -q --hard; for f in ", paths, "; do git show HEAD:$f | ", how, " >$f; done"));
        };
        save("record/decisions.d/* docs/a.md src/a.c README.md");
        CHECK(box.run("luria-hook lint").out == clean);
        for (const auto& [path, command] :
             std::vector<std::array<std::string_view, 2>>{{"docs/a.md", "link --fix"},
                                                          {"docs/a.md", "repair --prune"},
                                                          {"src/a.c", "ack ADR-001 --reason x"},
                                                          {"src/a.c", "renumber ADR-001"},
                                                          {"src/a.c", "concretize"},
                                                          {"README.md", "new Undecided"}}) {
            save(path);
            const Outcome outcome = box.run(concat("luria-hook ", command));
            INFO(command << ": " << outcome.err);
            CHECK((outcome.code == 1 && outcome.says(path) && outcome.says(cause)));
            CHECK(box.must("git status --porcelain") == concat(" M ", path, "\n"));
        }
    }
}

TEST_CASE("a scheme's folder behind a symlink does not pass as an empty one", "[limits]") {
    const Sandbox box;
    box.add_record();
    box.must("mv record elsewhere; ln -s elsewhere record");
    CHECK(has(box.findings(), "unknown-keys luria.toml schemes.ADR.dir"));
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
