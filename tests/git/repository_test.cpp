#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <random>

#include "base/error.h"
#include "base/pmap.h"
#include "git/index_file.h"
#include "git/source.h"
#include "inside.h"

using namespace luria;
using namespace luria::test;
using Catch::Matchers::ContainsSubstring;

namespace {

// The names sort differently as bytes than as folders and files.
constexpr std::string_view fill = R"(
    mkdir -p a/b a-b c
    for name in a/b/deep a/one a-b/two a.txt c/three; do echo "$name" >"$name"; done
    ln -s a.txt link
    git add -A && git commit -qm first
)";

Files filled() {
    return {{"a/b/deep", "a/b/deep\n"}, {"a/one", "a/one\n"},     {"a-b/two", "a-b/two\n"},
            {"a.txt", "a.txt\n"},       {"c/three", "c/three\n"}, {"link", "-"}};
}

}  // namespace

TEST_CASE("every shape of repository gives the same snapshots, and takes staged files", "[git]") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"", ""},
        {"", "git gc -q"},
        {"", "git update-index --index-version 4"},
        {"git config core.splitIndex true", "git update-index --split-index"},
        {"rm -rf .git; git init -q --object-format=sha256", ""},
        {"rm -rf .git; git init -q --object-format=sha256; git config core.splitIndex true", ""},
        {"", "git sparse-checkout set a"},
        {"", "git sparse-checkout set --sparse-index a"},
        {"rm -rf .git; git init -q --separate-git-dir ../elsewhere", ""},
        {"", "cd ..; mv repo first; git clone -q --shared first repo"},
        {"", "cd ..; mv repo first; git -C first worktree add -q ../repo"},
    }));
    CAPTURE(before, after);
    const Sandbox box;
    box.must(concat(before, fill, after));
    box.must("echo staged >a/one; echo new >a/new; git add a; echo edited >a/one; echo 1 >a/later; git add -N a/later");
    const Inside inside(box, "a/b");
    const Repository repository;
    CHECK(repository.work_folder() == box.path());
    CHECK(repository.current_folder() == "a/b");

    Files expected = filled();
    const SnapshotPtr staged = repository.staged().snapshot;
    CHECK(files_of(repository.commit("HEAD")) == expected);
    CHECK(files_of(repository.commit("HEAD", staged)) == expected);
    CHECK(listing_of(repository.commit("HEAD", staged)) == box.must("git ls-tree -r --name-only HEAD"));
    expected["a/one"] = "staged\n";
    expected["a/new"] = "new\n";
    CHECK(files_of(staged) == expected);
    CHECK(staged->size_of(*staged->find("a/one")) == 7);
    expected["a/one"] = "edited\n";
    expected["a/later"] = "1\n";
    CHECK(files_of(repository.work_tree()) == expected);
    CHECK_FALSE(repository.resolve("HEAD~"));
    CHECK_FALSE(repository.resolve("--all"));

    if (contains(after, "--sparse-index")) box.must("git rm -q --cached a/later");
    repository.stage({{"c/three", "changed\n"}, {"a.txt", std::nullopt}, {"a/tab\tname", ""}});
    CHECK(box.must("git show :c/three") == "changed\n");
    CHECK(box.must("git diff --cached --name-only --no-renames") == "a.txt\na/new\na/one\n\"a/tab\\tname\"\nc/three\n");
    CHECK(box.must("git ls-files --deleted c").empty());
}

TEST_CASE("a relative GIT_DIR and GIT_INDEX_FILE are read as git reads them", "[git]") {
    const Sandbox box;
    box.must(concat(fill, "GIT_INDEX_FILE=../other git add c; mv .git ../store"));
    Inside inside(box);
    inside.set("GIT_DIR", "../store");
    inside.set("GIT_INDEX_FILE", "../other");
    const Repository repository;
    CHECK(repository.work_folder() == box.path());
    repository.stage({{"d", "4"}});
    CHECK(listing_of(repository.staged().snapshot) == "c/three\nd\n");
}

TEST_CASE("a path in conflict has our side, else theirs, until it is staged", "[git]") {
    const Sandbox box;
    box.must(concat(fill, R"(
        git switch -qc topic; echo theirs | tee a/one a.txt new; git add -A; git commit -qm theirs
        git switch -q main; echo ours | tee a/one new; git rm -q a.txt; git add -A; git commit -qm ours
        git merge topic || true
    )"));
    box.must(GENERATE("true", "git update-index --split-index"));
    const Inside inside(box);
    const Repository repository;
    const auto [snapshot, unmerged] = repository.staged();
    CHECK(unmerged == Strings{"a.txt", "a/one", "new"});
    Files files = files_of(snapshot);
    CHECK(files["a/one"] + files["new"] + files["a.txt"] == "ours\nours\ntheirs\n");
    CHECK(files_of(repository.work_tree())["a/one"].starts_with("<<<<<<<"));
    CHECK(repository.merge_heads() == Strings{repository.resolve("topic").value_or("")});
    repository.stage({{"a/one", "both\n"}, {"new", std::nullopt}});
    CHECK(repository.staged().unmerged == Strings{"a.txt"});
}

TEST_CASE("staging changes nothing when it cannot finish", "[git]") {
    const Sandbox box;
    box.must(fill);
    const Inside inside(box);
    const Repository repository;
    CHECK_THROWS_WITH(repository.stage({{"fine", ""}, {"link/page", ""}}), ContainsSubstring("link is not a folder"));
    CHECK_THROWS_WITH(repository.stage({{"a/b", ""}}), ContainsSubstring("it is a folder"));
    CHECK_THROWS_WITH(repository.stage({{".git/config", ""}}), ContainsSubstring("cannot track"));
    box.write(".git/index.lock", "");
    CHECK_THROWS_WITH(repository.stage({{"fine", ""}}), ContainsSubstring(".git/index.lock"));
    CHECK(files_of(repository.staged().snapshot) == filled());
}

TEST_CASE("a sparse index with an `add -N` entry survives, whatever git makes of it", "[git]") {
    const Sandbox box;
    box.must(concat(
        fill,
        "git sparse-checkout set --sparse-index a; echo 1 | tee a/new a/later; git add a/new; git add -N a/later"));
    const Inside inside(box);
    Files expected = files_of(Repository().staged().snapshot);
    try {
        Repository().stage({{"c/three", "changed\n"}});
        expected["c/three"] = "changed\n";
    } catch (const Error& error) {
        CHECK_THAT(error.what(), ContainsSubstring("nothing was staged"));
    }
    CHECK(files_of(Repository().staged().snapshot) == expected);
    CHECK(box.must("ls .git/index*") == ".git/index\n");
}

TEST_CASE("a partial clone fetches its missing blobs in one batch", "[git]") {
    const Sandbox box;
    box.must(concat("rm -rf .git; git init -q --object-format=", GENERATE("sha1", "sha256"), fill, R"(
        git config uploadpack.allowFilter true
        git clone -q --no-checkout --filter=blob:none "file://$PWD" ../clone
    )"));
    const Inside inside(box, "../clone");
    const SnapshotPtr head = Repository().commit("HEAD");
    std::vector<const Entry*> wanted;
    for (const Entry& entry : head->below("a")) wanted.push_back(&entry);
    head->prefetch(wanted);
    for (const Entry* entry : wanted) CHECK(head->read(*entry).view() == concat(entry->path, "\n"));
    CHECK(trim(box.must("ls ../clone/.git/objects/pack/*.promisor | wc -l")) == "2");
    CHECK(files_of(head) == filled());  // the rest come one by one
}

TEST_CASE("blobs are read from many threads, packed or loose", "[git]") {
    const Sandbox box;
    Strings contents;
    for (int number = 0; number < 200; ++number) {
        contents.push_back(std::string(static_cast<size_t>(number * number), 'x') + std::to_string(number));
        box.write(fmt::format("{:03}", number), contents.back());
    }
    box.commit();
    box.must(GENERATE("true", "git gc -q"));
    const Inside inside(box);
    const SnapshotPtr head = Repository().commit("HEAD");
    CHECK(pmap([&](const Entry& entry) { return std::string(head->read(entry).view()); }, head->entries()) == contents);
}

TEST_CASE("a missing or truncated object is an error that names the file", "[git]") {
    const Sandbox box;
    box.must(concat("seq 5000 >long", fill, R"(
        long=$(git rev-parse HEAD:long | sed 's|..|.git/objects/&/|')
        head -c 2000 $long >../cut; mv -f ../cut $long
        rm -f $(git rev-parse HEAD:a.txt | sed 's|..|.git/objects/&/|')
    )"));
    const Inside inside(box);
    const SnapshotPtr head = Repository().commit("HEAD");
    CHECK_THROWS_WITH(head->read_path("a.txt"), ContainsSubstring("a.txt: cannot read"));
#ifdef LURIA_FULLY_STATIC  // inflate.cpp is what stops libgit2 here
    CHECK_THROWS_WITH(head->read_path("long"), ContainsSubstring("long: cannot read"));
#endif
}

TEST_CASE("a tree with odd names or duplicates gives a sorted, safe list", "[git]") {
    const Sandbox box;
    const std::string blob = from_hex(trim(box.must("echo text | git hash-object -w --stdin")));
    std::string tree;
    for (const char* name : {"z", "..", ".GIT", "b", "x/y", "b", "a"}) append(tree, "100644 ", name, nul, blob);
    box.write("../tree", tree);
    box.must("git branch odd $(git commit-tree -m odd $(git hash-object -t tree -w --literally ../tree))");
    const Inside inside(box);
    CHECK(listing_of(Repository().commit("odd")) == "a\nb\nz\n");
}

TEST_CASE("a cut or damaged index is an error, and is never read past its end", "[git]") {
    const Sandbox box;
    box.must(concat(fill, "git update-index --index-version ", GENERATE("2", "4")));
    const std::string whole = box.read(".git/index");
    const size_t extensions = whole.find("TREE");
    for (size_t size = 0; size < whole.size(); ++size) {
        if (size == extensions + sha1_size) continue;  // a whole index with no extension
        CHECK_THROWS_AS(parse_index(whole.substr(0, size), sha1_size), Error);
    }
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    size_t refused = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string damaged = whole;
        damaged[random() % damaged.size()] = static_cast<char>(random());
        try {
            const IndexFile index = parse_index(damaged, sha1_size);
            parse_cached_trees(index.trees, sha1_size, [](auto, auto id) { REQUIRE(id.size() == sha1_size); });
            REQUIRE(std::ranges::is_sorted(index.entries, {}, &Entry::path));
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 0);
    box.write(".git/index", whole.substr(0, 100));
    const Inside inside(box);
    CHECK_THROWS_WITH(Repository().staged(), ContainsSubstring(".git/index: git's index is damaged"));
}
