#include "support/sandbox.h"

#include <catch2/catch_test_macros.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

#include "base/files.h"
#include "base/paths.h"

namespace luria::test {

std::string decision_path(int number, std::string_view slug) {
    return fmt::format("record/decisions.d/ADR-{:03}{}.md", number, slug);
}

std::string decision(int number, std::string_view title, std::string_view status, std::string_view body) {
    return fmt::format("---\nstatus: {0}\ntitle: {1}\ntags:\n- core\n---\n\n# ADR-{2:03}: {1}\n\n{3}\n", status,
                       title.empty() ? fmt::format("Decision {}", number) : std::string(title), number, body);
}

Sandbox::Sandbox() : top_(std::filesystem::canonical(std::filesystem::temp_directory_path()) / "luria-test-XXXXXX") {
    REQUIRE(mkdtemp(top_.data()) != nullptr);
    create_folders(path());
    must("git init -q -b main");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(top_, ignored);
}

std::string Sandbox::path(std::string_view relative) const {
    return concat(top_, "/repo", relative.empty() ? "" : "/", relative);
}

Outcome Sandbox::run(std::string_view script) const {
    write_atomically(top_ + "/.script", script);
    const std::string command = fmt::format(
        "cd {0}/repo && env -i HOME={0} PATH={1}:\"$PATH\" GIT_CEILING_DIRECTORIES={0} GIT_CONFIG_NOSYSTEM=1 "
        "GIT_EDITOR=true GIT_AUTHOR_NAME=Test GIT_AUTHOR_EMAIL=test@example.invalid GIT_COMMITTER_NAME=Test "
        "GIT_COMMITTER_EMAIL=test@example.invalid sh -e ../.script >../.out 2>../.err </dev/null",
        shell_quoted(top_), shell_quoted(folder_of(binary())));
    const int status = std::system(command.c_str());  // NOLINT(cert-env33-c)
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../.out"), read("../.err")};
}

std::string Sandbox::must(std::string_view script) const {
    const Outcome outcome = run(script);
    INFO(script << "\n" << outcome.out << outcome.err);
    REQUIRE(outcome.code == 0);
    return outcome.out;
}

void Sandbox::write(std::string_view relative, std::string_view content) const {
    create_folders(path(folder_of(relative)));
    write_atomically(path(relative), content);
}

std::string Sandbox::read(std::string_view relative) const {
    const auto content = read_file(path(relative));
    INFO(relative);
    REQUIRE(content.has_value());
    return content.value_or("");
}

bool Sandbox::exists(std::string_view relative) const {
    return std::filesystem::exists(std::filesystem::symlink_status(path(relative)));
}

void Sandbox::add_record() const {
    write("luria.toml", "[luria.code]\nglobs = [\"src/*\"]\n");
    write("src/cache.c", "// as ADR-002 decided\n");
    for (const int number : {1, 2, 3}) write(decision_path(number), decision(number));
    must("luria-hook index");
    commit();
}

void Sandbox::commit() const {
    must("git add -A && git commit -q --no-verify --allow-empty -m step");
}

Strings Sandbox::findings(std::string_view arguments) const {
    const Outcome outcome = run(concat("luria-hook lint --format json ", arguments));
    INFO(outcome.err);
    REQUIRE(outcome.code < 2);
    const auto report = nlohmann::json::parse(outcome.out);
    Strings found;
    for (const auto& finding : report["findings"]) {
        std::string row = concat(finding["rule"].get<std::string>(), " ", finding["path"].get<std::string>());
        if (!finding["line"].is_null()) append(row, ":", finding["line"].dump());
        if (!finding["subject"].is_null()) append(row, " ", finding["subject"].get<std::string>());
        found.push_back(row);
    }
    return found;
}

}  // namespace luria::test
