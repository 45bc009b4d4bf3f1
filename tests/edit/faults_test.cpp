#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <random>

#include "base/paths.h"
#include "records.h"

using namespace luria;
using namespace luria::test;

namespace {

using Clock = std::chrono::steady_clock;

// Sends `signal` once `delay` has passed since the command began to write; 0 sends none. Gives how long it wrote.
Clock::duration interrupt(const Sandbox& box, const std::string& command, int signal, Clock::duration delay) {
    std::string script = fmt::format("cd {} && exec env -i PATH=\"$PATH\" {} {} >/dev/null 2>&1",
                                     shell_quoted(box.path()), shell_quoted(binary()), command);
    std::string shell = "sh";
    std::string option = "-c";
    const std::array<char*, 4> words{shell.data(), option.data(), script.data(), nullptr};
    pid_t child = 0;
    REQUIRE(posix_spawnp(&child, "sh", nullptr, nullptr, words.data(), environ) == 0);
    const std::string note = box.path(".git/luria-hook-unfinished");
    std::optional<Clock::time_point> start;
    Clock::duration writing{};
    while (waitpid(child, nullptr, WNOHANG) == 0) {
        if (access(note.c_str(), F_OK) == 0) {
            start = start.value_or(Clock::now());
            writing = Clock::now() - *start;
        }
        if (signal != 0 && start && Clock::now() - *start >= delay) kill(child, std::exchange(signal, 0));
        usleep(20);
    }
    return writing;
}

Tree without_temporaries(Tree tree) {
    std::erase_if(tree, [](const auto& file) { return contains(file.first, ".luria-hook-"); });
    return tree;
}

bool is_old_or_new(const Tree& tree, const Tree& before, const Tree& after) {
    const auto holds = [](const Tree& side, const auto& file) {
        return side.contains(file.first) && side.at(file.first) == file.second;
    };
    return std::ranges::all_of(tree, [&](const auto& file) { return holds(before, file) || holds(after, file); }) &&
           std::ranges::all_of(
               before, [&](const auto& file) { return tree.contains(file.first) || !after.contains(file.first); });
}

}  // namespace

TEST_CASE("a command that is killed, or cannot write, leaves whole files, and a second run finishes the job",
          "[edit][faults]") {
    const std::string command =
        GENERATE("init", "index", "link --fix", "repair --prune", "new Queues", "supersede ADR-1 ADR-3",
                 "renumber ADR-2 50", "ack ADR-2 --reason why", "concretize", "collect");
    const Sandbox box;
    if (command != "init") add_random_record(box, RecordKind::toml, 7, 12, true);
    box.must("rm -rf docs/reports; cp -a . ../start; rm -rf ../start/.git");
    const Tree before = tree_of(box);
    const auto reset = [&] { box.must("rm -rf ./* .gitignore; cp -a ../start/. ."); };
    const Clock::duration writing = interrupt(box, command, 0, {});
    const Tree after = tree_of(box);
    REQUIRE(after != before);

    std::mt19937 random(command.size());
    for (int trial = 0; trial < 24; ++trial) {
        const int signal = std::array{SIGKILL, SIGKILL, SIGKILL, SIGKILL, SIGTERM, SIGINT}.at(trial % 6);
        CAPTURE(command, trial);
        reset();
        interrupt(box, command, signal, writing * (random() % 100) / 100);
        const Tree found = tree_of(box);
        const bool is_noted = box.exists(".git/luria-hook-unfinished");
        CHECK(is_old_or_new(without_temporaries(found), before, after));
        if (signal != SIGKILL) CHECK((!is_noted && (found == before || found == after)));
        if (found != after || is_noted) box.must("luria-hook " + command);
        CHECK((tree_of(box) == after));
    }
    // Root is stopped by a folder's mode only once it has given up a capability.
    const std::string unprivileged = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
    const bool can_lock = box.run(unprivileged + "true").code == 0;
    const Strings faults{"(ulimit -f 0; exec luria-hook {} >/dev/null 2>&1)",
                         "(ulimit -f 1; exec luria-hook {} >/dev/null 2>&1)",
                         "(ulimit -f 2; exec luria-hook {} >/dev/null 2>&1)",
                         "luria-hook {} >&- 2>&-",
                         "luria-hook {} 2>&1 | true",
                         "chmod -f a-w . docs record/*; " + unprivileged + "luria-hook {} || true; chmod -R u+w ."};
    for (const std::string& fault : faults) {
        if (fault.starts_with("chmod") && !can_lock) continue;
        CAPTURE(command, fault);
        reset();
        static_cast<void>(box.run(concat("set +e\n", replace_all(fault, "{}", command))));
        if (tree_of(box) == before) box.must("luria-hook " + command);
        CHECK((tree_of(box) == after));
    }
}

TEST_CASE("nothing is written outside the repository, into .git or through a symlink", "[edit]") {
    const auto [setup, command, code] = GENERATE(table<std::string, std::string, int>({
        {"mv docs/decisions ../outside/d; ln -s ../../outside/d docs/decisions", "new X", 1},
        {"mv docs ../outside/d; ln -s ../outside/d docs; echo docs >.git/info/exclude; git rm -rq --cached docs",
         "new X", 1},
        {"ln -sf ../../../outside/file docs/decisions/README.md", "index --force", 1},
        {"ln -s ../../../outside/file record/decisions.d/ADR-004.md", "new X", 1},
        {"ln -s ../../../outside/file record/decisions.d/ADR-009.md", "renumber ADR-1 9", 1},
        {"ln -s ../outside/file CHANGELOG.md; mkdir record/changelog.d; echo x >record/changelog.d/a.md", "collect", 1},
        {"rm -r luria.toml record docs; ln -s ../outside/file .gitignore", "init", 1},
        {"rm -r docs/decisions; git rm -rq --cached docs/decisions; git init -q docs/decisions", "index", 1},
        {"ln -s ../outside link", "reports --out link", 1},
        {"true", "reports --out .git/hooks", 1},
        {"printf '[schemes.ADR]\\ndir=\"record/decisions.d\"\\noutput=\".GIT/hooks\"' >>luria.toml", "index", 2},
        {"printf '[journals.j]\\ndir=\"../outside\"\\noutput=\"docs/j\"' >>luria.toml", "new j X", 2},
        {"printf '[fragments]\\n\"f.d\"=\"../outside/file\"' >>luria.toml", "collect", 2},
        {"echo mine >docs/decisions/README.md", "supersede ADR-1 ADR-3", 1},
        {"echo record/decisions.d/ADR-004.md >.git/info/exclude; echo mine >record/decisions.d/ADR-004.md", "new X", 1},
    }));
    CAPTURE(setup, command);
    const Sandbox box;
    box.add_record();
    box.must("mkdir ../outside; echo mine >../outside/file; " + setup);
    const std::string survey = "find ../outside .git/hooks . -path ./.git -prune -o -type f -exec cksum {} + | sort";
    const std::string before = box.must(survey);
    CHECK(box.run("luria-hook " + command).code == code);
    CHECK(box.must(survey) == before);
}

TEST_CASE("a tag or a title cannot lead a write elsewhere", "[edit]") {
    const Sandbox box;
    box.add_record();
    box.must("git mv record/decisions.d/ADR-003.md record/decisions.d/ADR-003-slug.md");
    for (const std::string& title :
         Strings{"CI/CD", "../../x", "日本語", std::string(400, 'w'), "?!", "-x", "a: \"b\" 'c' #d"}) {
        const std::string path(trim(box.must("luria-hook new --set tags=../../../.git/x -- " + shell_quoted(title))));
        CHECK(folder_of(path) == "record/decisions.d");
        CHECK(contains(box.read(path), title));
    }
    CHECK(errors_in(box).empty());
    CHECK(box.must("ls -A docs/decisions/tags | wc -l | tr -d ' '") == "2\n");
}

TEST_CASE("writers take turns", "[edit]") {
    const Sandbox box;
    box.add_record();
    const std::string paths = box.must("for n in 1 2 3 4 5 6; do luria-hook new \"Topic $n\" & done; wait");
    CHECK(split(paths, "\n").size() == 6);
    CHECK(box.exists(decision_path(9)));
    CHECK(errors_in(box).empty());
}
