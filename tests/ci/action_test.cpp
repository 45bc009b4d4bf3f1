// Runs the steps of action.yml as they are written, the way GitHub's runner would.
#include <catch2/catch_test_macros.hpp>
#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <map>

#include "base/paths.h"
#include "base/version.h"
#include "remote/server.h"

namespace luria::test {
namespace {

using Settings = std::map<std::string, std::string>;

class Job {
public:
    Job(const Sandbox& box, const Settings& inputs, std::string variables)
        : box_(box), variables_(std::move(variables)) {
        for (const auto& input : action_["inputs"]) {
            const auto name = input.first.as<std::string>();
            values_["inputs." + name] = inputs.contains(name) ? inputs.at(name) : filled(input.second["default"]);
        }
    }

    // A cache is always hit, so nothing is built.
    Outcome run() {
        Outcome all;
        for (const auto& step : action_["runs"]["steps"]) {
            if (all.code != 0 || (step["if"] && !holds(step["if"].as<std::string>()))) continue;
            if (step["uses"]) {
                REQUIRE(step["uses"].as<std::string>().starts_with("actions/cache/restore@"));
                box_.must(concat("cp \"$(command -v luria-hook)\" ", shell_quoted(filled(step["with"]["path"]))));
                values_["steps.cache.outputs.cache-hit"] = "true";
                all.out += "restored " + filled(step["with"]["key"]);
            } else {
                const Outcome outcome = run_step(step);
                all = {outcome.code, all.out + outcome.out, all.err + outcome.err};
            }
        }
        return all;
    }

    std::string output(const char* name) { return filled(action_["outputs"][name]["value"]); }

private:
    Outcome run_step(const YAML::Node& step) {
        const auto text = step["run"].as<std::string>();
        REQUIRE(!contains(text, "${{"));
        box_.write("../step", text);
        box_.write("../output", "");
        std::string command = concat(
            "env GITHUB_ACTIONS=true GITHUB_OUTPUT=$HOME/output RUNNER_TEMP=$HOME ",
            "RUNNER_OS=Linux RUNNER_ARCH=X64 GITHUB_ACTION_PATH=", shell_quoted(source_folder()), " ", variables_);
        for (const auto& variable : step["env"]) {
            append(command, " ", variable.first.as<std::string>(), "=", shell_quoted(filled(variable.second)));
        }
        Outcome outcome = box_.run(command + " bash --noprofile --norc -eo pipefail ../step");
        const std::string outputs = box_.read("../output");
        for (const std::string_view line : split(outputs, "\n")) {
            const size_t sign = line.find('=');
            values_[concat("steps.", step["id"].as<std::string>(), ".outputs.", line.substr(0, sign))] =
                line.substr(sign + 1);
        }
        return outcome;
    }

    // A value is plain text or one whole `${{ name }}`.
    std::string filled(const YAML::Node& node) {
        auto text = node.as<std::string>();
        return text.starts_with("${{") ? values_[std::string(split(text, " ").at(1))] : text;
    }

    // `name != 'text' && …`
    bool holds(const std::string& condition) {
        const Views words = split(condition, " &");
        for (size_t at = 0; at < words.size(); at += 3) {
            REQUIRE(words.at(at + 1) == "!=");
            if (concat("'", values_[std::string(words[at])], "'") == words.at(at + 2)) return false;
        }
        return true;
    }

    const Sandbox& box_;
    std::string variables_;
    const YAML::Node action_ = YAML::LoadFile(source_folder() + "/action.yml");
    Settings values_{{"github.token", "secret"}};
};

}  // namespace

TEST_CASE("the Action passes its inputs on, as text", "[action]") {
    const Sandbox box;
    box.add_record();
    box.write("src/new.c", "// ADR-099\n");
    box.must("luria-hook index && mkdir 'my $dir' && git rm -rq --cached . && mv docs luria.toml record src 'my $dir'");
    box.commit();
    const std::string base = "CI_MERGE_REQUEST_DIFF_BASE_SHA=$(git rev-parse HEAD)";
    Settings inputs{{"binary", binary()},
                    {"root", "my $dir"},
                    {"fail-on", "retired-citations,\nunresolved-codes"},
                    {"check-remotes", "true"},
                    {"sarif", "out/$(touch ran).sarif"}};
    CHECK(Job(box, inputs, base).run().code == 0);
    CHECK(contains(box.read("out/$(touch ran).sarif"), "unresolved-codes"));
    CHECK(!box.exists("ran"));

    inputs["all"] = "true";
    Job strict(box, inputs, base);
    CHECK(strict.run().code == 1);
    CHECK(strict.output("errors") == "1");
    CHECK(strict.output("warnings") == "0");

    CHECK(Job(box, {{"binary", binary()}, {"all", "perhaps"}}, base).run().code == 2);
    CHECK(Job(box, {{"binary", "./nothing"}}, base).run().code == 2);
    box.must("printf '#!/bin/sh\\nexit 9\\n' | tee own-binary >luria-hook && chmod +x own-binary luria-hook");
    CHECK(Job(box, {{"binary", "own-binary"}}, base).run().code == 9);
    CHECK(Job(box, {{"binary", "luria-hook"}}, base).run().code == 0);
}

TEST_CASE("the Action takes a release only with the right checksum, and else a build", "[action]") {
    const Sandbox box;
    box.add_record();
    const std::string name = concat("luria-hook-", version(), "-linux-x86_64");
    box.write(concat("../", name, "/bin/luria-hook"), "#!/bin/sh\necho downloaded; exec luria-hook \"$@\"\n");
    const std::string checksum =
        box.must(fmt::format("cd; chmod +x {0}/bin/*; tar -czf {0}.tar.gz {0}; sha256sum {0}.tar.gz", name));
    const std::string archive = concat("/releases/download/v", version(), "/", name, ".tar.gz");
    const Settings files{{"/a/good" + archive, box.read(concat("../", name, ".tar.gz"))},
                         {"/a/good" + archive + ".sha256", checksum},
                         {"/a/bad" + archive, box.read(concat("../", name, ".tar.gz"))},
                         {"/a/bad" + archive + ".sha256", std::string(64, '0')},
                         {"/a/unsigned" + archive, box.read(concat("../", name, ".tar.gz"))}};
    const Server server([&](const Request& request) {
        return files.contains(request.target) ? reply(200, "", files.at(request.target)) : reply(404);
    });
    const auto from = [&](std::string_view repository) {
        return Job(box, {}, concat("GITHUB_SERVER_URL=", server.url(), " GITHUB_ACTION_REPOSITORY=", repository)).run();
    };
    const Outcome good = from("a/good");
    CHECK(good.code == 0);
    CHECK(good.says("downloaded\n"));
    for (const char* repository : {"a/bad", "a/unsigned"}) {
        const Outcome refused = from(repository);
        CHECK(refused.code == 2);
        CHECK(refused.says("checksum"));
        CHECK(!refused.says("downloaded\n"));
    }
    const Outcome fork = from("a/fork");
    CHECK(fork.code == 0);
    CHECK(fork.says("restored luria-hook-Linux-X64-"));
}

}  // namespace luria::test
