#include <catch2/catch_test_macros.hpp>

#include <random>

#include "git/history.h"
#include "git/path_rules.h"
#include "inside.h"

using namespace luria;
using namespace luria::test;

TEST_CASE("the work tree has the files that git lists, under random ignore rules", "[git]") {
    const Sandbox box;
    const Strings folders{"", "a/", "a/b/", "a/b/a/", "b/", "c d/"};
    for (const std::string& folder : folders) {
        for (const char* name : {"x.md", "y.c", "c", "#z", "{p,q}", "end "}) box.write(folder + name, "text");
    }
    box.must("git add a/b/x.md");
    const Strings patterns{"*.md", "/x.md", "a",      "a/", "b/",     "/b",  "a/b",   "**/a", "a/**",   "a/**/y.c",
                           "*",    "*/",    "[xy].*", "?",  "\\#z",   "#z",  "{p,q}", "c/",   "end\\ ", "y.c  ",
                           "./c",  "c d",   "a/*",    "**", "[!x].*", "*/c", "b/**/", "/",    "x.md\r", "**/b/*.c"};
    std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const Inside inside(box);
    for (int round = 0; round < 40; ++round) {
        std::string all;
        for (const char* file : {".gitignore", "a/.gitignore", ".git/info/exclude", "../.config/git/ignore"}) {
            std::string text;
            for (auto left = random() % 4; left > 0; --left) {
                append(text, random() % 3 == 0 ? "!" : "", patterns[random() % patterns.size()], "\n");
            }
            box.write(file, text);
            append(all, file, ":\n", text);
        }
        INFO(all);
        REQUIRE(listing_of(Repository().work_tree()) ==
                box.must("git ls-files -co --exclude-standard | LC_ALL=C sort"));
    }
}

TEST_CASE("the work tree follows no symlink and enters no other repository", "[git]") {
    const Sandbox box;
    box.must(R"(
        mkdir was-folder ../outside; echo 1 | tee was-folder/file was-file gone now-link ../outside/file
        git add -A; git commit -qm first
        rm -r was-folder was-file gone now-link
        ln -s ../outside was-folder; ln -s ../outside/file now-link
        mkdir was-file; echo 2 >was-file/in
        git init -q nested; echo 3 >nested/file
        mkfifo pipe
    )");
    const Inside inside(box);
    CHECK(files_of(Repository().work_tree()) ==
          Files{{"nested", "-"}, {"now-link", "-"}, {"was-file/in", "2\n"}, {"was-folder", "-"}});
}

TEST_CASE("a file has its blob's id only while it is surely unchanged", "[git]") {
    const Sandbox box;
    box.must(R"(
        echo old | tee same edited racy; touch -t 202001010000 same edited; touch -t 209901010000 racy
        git add -A
        echo new >edited; touch -t 202001010000 edited
    )");
    const Inside inside(box);
    const SnapshotPtr files = Repository().work_tree();
    CHECK(files->blob_id(*files->find("same")).size() == 20);
    CHECK(files->blob_id(*files->find("edited")).empty());
    CHECK(files->blob_id(*files->find("racy")).empty());
    CHECK(files_of(files)["edited"] == "new\n");
}

TEST_CASE("a snapshot's own ignore and attribute files decide", "[git]") {
    const SnapshotPtr files =
        with_changes(nullptr, {{".gitignore", "\xEF\xBB\xBFreports/\r\n*.tmp\r\n"},
                               {"docs/.gitignore", "!kept.tmp\n!reports/back.md\n"},
                               {".gitattributes",
                                "*.js made\n\"a b.c\" made=true\nlib/** made other\nlib/own.js made=false\nsrc made\n"
                                "*.pb gen\n*.x gen -made\n*.y -gen\n[attr]gen -diff inner\n[attr]inner made gen\n"},
                               {"lib/deep/.gitattributes", "*.h -made\n"},
                               {"src/.gitattributes", "[attr]own made\n*.c own\n*.go gen\n"}});
    PathRules rules(*files);
    CHECK(rules.ignores("docs/reports/back.md"));
    CHECK(rules.ignores("docs/x.tmp"));
    CHECK_FALSE(rules.ignores("docs/kept.tmp"));
    CHECK_FALSE(rules.ignores("docs/reports"));
    for (const char* path : {"x/y.js", "a b.c", "lib/deep/z.c", "a.pb", "src/a.go"})
        CHECK(rules.has_attribute(path, "made"));
    for (const char* path : {"lib/own.js", "lib/deep/z.h", "src/a.c", "a.x", "a.y"})
        CHECK_FALSE(rules.has_attribute(path, "made"));
    CHECK(rules.has_attribute("lib/deep/z.h", "other"));
}

namespace {

// `add NAME LINE` commits the file d/NAME, and a line in a file of that name in notes/.
constexpr std::string_view branches = R"(
    mkdir d notes
    add() { echo "$1" >"d/$1"; echo "$2" >>"notes/$1"; git add -A; git commit -qm "$1"; }
    add first 'old line'
    git switch -qc topic; add theirs 'their line'
    git switch -q main; add ours 'our line'
)";

}  // namespace

TEST_CASE("names on other branches, and the order of arrival", "[git]") {
    const Sandbox box;
    box.must(concat(branches, "git update-ref refs/remotes/origin/topic topic; git branch -D topic; add a-last x"));
    const Inside inside(box);
    CHECK(names_on_branches(Repository(), "d") == Strings{"a-last", "first", "ours", "theirs"});
    CHECK(names_on_branches(Repository(), "nowhere/below").empty());
    box.must("git merge -q origin/topic");
    CHECK(in_order_of_arrival(Repository(), {"d/new", "d/theirs", "d/a-last", "notes/ours", "d/ours", "d/first"}) ==
          Strings{"d/first", "notes/ours", "d/ours", "d/a-last", "d/theirs", "d/new"});
}

TEST_CASE("a line belongs to the document whose side brought it", "[git]") {
    for (const char* meeting :
         {"git merge --no-commit topic", "git merge topic; add later x", "git switch -q topic; git merge main",
          "git cherry-pick topic; add later x", "git cherry-pick -n topic"}) {
        INFO(meeting);
        const Sandbox box;
        box.must(concat(branches, meeting));
        const Inside inside(box);
        const Repository repository;
        const OwnLines theirs(repository, "d/theirs", {"d/ours"});
        CHECK(theirs.of("notes/theirs", "their line\r\n") == std::vector{true});
        CHECK(theirs.of("notes/ours", "our line\n") == std::vector{false});
        CHECK(theirs.of("notes/first", "old line\n") == std::vector{false});
        const OwnLines ours(repository, "d/ours", {"d/theirs"});
        CHECK(ours.of("notes/ours", "our line\ntyped since\n") == std::vector{true, false});
        CHECK(ours.of("notes/theirs", "their line\n") == std::vector{false});
    }
}
