// Nothing that saves time may change a verdict: not the cache, not the width, and not the hook's short cut.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <filesystem>
#include <random>

#include "base/files.h"
#include "support/sandbox.h"

namespace luria::test {
namespace {

constexpr int documents = 40;  // enough for the cache to be worth writing

class Editor {
public:
    Editor(const Sandbox& box, unsigned seed) : box_(box), random_(seed) {}

    void write_document(int number) {
        const char* status = one_of({"Active", "Active", "Rejected", "Proposed"});
        box_.write(decision_path(number), decision(number, concat("Title ", std::to_string(below(3))), status, text()));
    }

    void change() {
        const std::string other = one_of({"docs/a.md", "docs/b.md", "src/a.c", "src/b.py", "notes/far.md"});
        const std::string document = decision_path(1 + below(5));
        switch (below(12)) {
            case 0:
                return write_document(1 + below(6));
            case 1:
                box_.write(
                    "luria.toml",
                    one_of({"", "code.globs = [\"src/**\"]\n", "remotes.UP.repo = \"a/b\"\n",
                            "issue_url = \"https://example.com/{n}\"\n", "lint.fail_on = [\"retired-citations\"]\n",
                            "schemes.ADR = { dir = \"record/decisions.d\", render = \"document\" }\n"}));
                return;
            case 2:
                box_.must(concat("rm -f ", other));
                return;
            case 3:
                box_.must(concat("git checkout -q ", one_of({"main", "topic"})));
                return;
            case 4:
                return damage_cache();
            case 5:
                box_.must("luria-hook index --quiet --force");
                return;
            case 6:
            case 7:
                return box_.write(other, text());
            case 8:
                return insert_line(document, piece());
            default:
                return insert_line(box_.exists(other) ? other : document, one_of({"", "Plain words.", "```"}));
        }
    }

private:
    int below(size_t count) { return static_cast<int>(random_() % count); }
    const char* one_of(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }

    std::string piece() {
        return replace_all(one_of({"ADR-00N", "`ADR-00N`", "UP-ADR-00N fixes #N", "<!-- inactive-ok: ADR-00N -->",
                                   "// inactive-ok-block: ADR-00N", "", "## Part N", "[far](../notes/far.md#part-N)",
                                   "[b](b.md)", "Words N."}),
                           "N", std::to_string(1 + below(6)));
    }

    std::string text() {
        std::string lines;
        for (int count = below(8); count > 0; --count) append(lines, piece(), "\n");
        return lines;
    }

    void insert_line(const std::string& path, std::string_view line) {
        std::string content = box_.read(path);
        box_.write(path, content.insert(line_begin(content, below(content.size() + 1)), concat(line, "\n")));
    }

    void damage_cache() {
        for (const auto& file : std::filesystem::directory_iterator(box_.path(".git/luria-hook"))) {
            std::string bytes = read_file(file.path()).value_or("") + "x";
            for (int count = 0; count < 20; ++count) bytes[below(bytes.size())] = static_cast<char>(below(256));
            write_atomically(file.path(), bytes.substr(0, bytes.size() - below(bytes.size() / 4 + 1)));
        }
    }

    const Sandbox& box_;
    std::mt19937 random_;
};

TEST_CASE("cached runs and the hook agree with an uncached run after any change", "[cache]") {
    const unsigned seed = GENERATE(1U, 2U, 3U);
    const Sandbox box;
    Editor editor(box, seed);
    for (int number = 1; number <= documents; ++number) editor.write_document(number);
    box.write("luria.toml", "code.globs = [\"src/**\"]\n");
    box.commit();
    box.must("git branch topic && luria-hook index --quiet");
    REQUIRE(box.exists(".git/luria-hook"));
    for (int step = 0; step < 40; ++step) {
        CAPTURE(seed, step);
        box.commit();
        editor.change();
        const std::string expected = box.run("LURIA_JOBS=1 luria-hook lint --no-cache").out;
        REQUIRE(contains(expected, "error"));  // the summary, at least
        REQUIRE(box.run("luria-hook lint").out == expected);
        box.must("git add -A");
        const Outcome news = box.run("luria-hook lint --staged --base HEAD --no-cache");
        const Outcome hook = box.run("luria-hook run pre-commit");
        REQUIRE(hook.code == news.code);
        REQUIRE((news.out.starts_with("0 errors, 0 warnings") ? hook.out.empty() : hook.out.starts_with(news.out)));
    }
}

TEST_CASE("a cache that cannot be written changes nothing", "[cache]") {
    const Sandbox box;
    Editor editor(box, 1);
    for (int number = 1; number <= documents; ++number) editor.write_document(number);
    box.commit();
    const Outcome expected = box.run("luria-hook lint --staged --no-cache");
    CHECK_FALSE(box.exists(".git/luria-hook"));
    const Outcome blocked = box.run("touch .git/luria-hook && luria-hook lint --staged");
    CHECK(blocked.out == expected.out);
    CHECK(blocked.err.empty());
}

}  // namespace
}  // namespace luria::test
