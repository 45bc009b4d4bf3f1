#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "server.h"

namespace luria::test {
namespace {

using Json = nlohmann::json;
using Answers = std::map<std::string, Json>;

Outcome remotes(const Sandbox& box, const Server& server, std::string_view arguments) {
    return box.run(
        concat("no_proxy='*' GITHUB_TOKEN=secret GITHUB_API_URL=", server.url(), " luria-hook remotes ", arguments));
}

// A name that ends in a slash is a folder, whose id is its name.
Json tree(const Strings& names, bool truncated = false) {
    Json entries = Json::array();
    for (const std::string& name : names) {
        const std::string bare = name.substr(0, name.find('/'));
        entries.push_back({{"path", bare}, {"type", bare == name ? "blob" : "tree"}, {"sha", bare}});
    }
    return {{"tree", entries}, {"truncated", truncated}};
}

Server::Handler github(Answers answers) {
    return [answers = std::move(answers)](const Request& request) {
        const auto found = answers.find(request.target);
        return found == answers.end() ? reply(404) : reply(200, {}, found->second.dump());
    };
}

Answers upstream() {
    return {{"/repos/acme/up", Json::object()},
            {"/repos/acme/up/git/trees/main", tree({"README.md", "record/"})},
            {"/repos/acme/up/git/trees/record", tree({"decisions.d/"})},
            {"/repos/acme/up/git/trees/decisions.d", tree({"ADR-002.md", "adr-1-git.md", "README.md", "ADR-003.md/"})},
            {"/repos/acme/up/contents/record/decisions.d/adr-1-git.md?ref=main", Json::object()}};
}

void cite(const Sandbox& box, std::string_view remotes) {
    box.write("luria.toml", concat("code.globs = ['*.c']\n", remotes));
    box.write("a.c", "// UP-ADR-2\n// UP-ADR-001, UP-ADR-002 and UP-ADR-003\n");
}

}  // namespace

TEST_CASE("remotes lists offline, and --check fails only when it is strict", "[remote]") {
    const Server server([](const Request& request) {
        return reply(request.target == "/1" ? 200 : request.target == "/2" ? 404 : 500);
    });
    const Sandbox box;
    cite(box, concat("user_agent = 'ours'\nremotes.UP.url = '", server.url("/{number}"), "'"));
    const auto with_url = [&](std::string_view text) { return replace_all(text, "URL", server.url()); };

    CHECK(remotes(box, server, "").out == with_url("UP-ADR-001  URL/1\nUP-ADR-002  URL/2\nUP-ADR-003  URL/3\n"));
    CHECK(Json::parse(remotes(box, server, "--format json").out)["citations"][1] ==
          Json{{"code", "UP-ADR-002"}, {"url", server.url("/2")}, {"path", "a.c"}, {"line", 1}});
    for (const char* wrong : {"--strict", "--check --timeout 0", "--check --timeout 1s", "--check --timeout nan"}) {
        CHECK(remotes(box, server, wrong).code == 2);
    }
    CHECK(server.connections() == 0);

    const Outcome checked = remotes(box, server, "--check");
    CHECK(checked.code == 0);
    CHECK(checked.out == with_url("broken: UP-ADR-002 at a.c:1: URL/2: HTTP 404\n"
                                  "unknown: UP-ADR-003 at a.c:2: URL/3: HTTP 500\n1 ok, 1 broken, 1 unknown\n"));
    CHECK(remotes(box, server, "--check --strict").code == 1);
    for (const Request& request : server.requests()) {
        CHECK(request.headers.at("user-agent") == "ours");
        CHECK_FALSE(request.headers.contains("authorization"));
    }
}

TEST_CASE("--refresh writes the lock file, which --check then follows", "[remote]") {
    const Server server(github(upstream()));
    const Sandbox box;
    cite(box, "remotes.UP.repo = 'acme/up'");

    CHECK(remotes(box, server, "--refresh --dry-run").says("+      \"ADR-001\": \"adr-1-git.md\""));
    CHECK_FALSE(box.exists("remotes.lock.json"));
    const Json probes = Json::parse(remotes(box, server, "--refresh --check --format json").out)["probes"];
    CHECK(Json::parse(box.read("remotes.lock.json"))["remotes"]["UP"] ==
          Json{{"ADR-001", "adr-1-git.md"}, {"ADR-002", "ADR-002.md"}});
    CHECK(probes[0]["status"] == "ok");
    CHECK(probes[1]["detail"] == "HTTP 404");
    CHECK(probes[2] ==
          Json{{"code", "UP-ADR-003"}, {"url", nullptr}, {"status", "broken"}, {"detail", "the code has no URL"}});

    box.must("rm remotes.lock.json && echo kept >../outside && ln -s ../outside remotes.lock.json");
    CHECK(remotes(box, server, "--refresh").code != 0);
    CHECK(box.read("../outside") == "kept\n");
}

TEST_CASE("a remote's own config says where its decisions are", "[remote]") {
    const Server server(
        github({{"/repos/acme/up/git/trees/main", tree({"luria.toml", "adr/"})},
                // schemes.ADR.dir = 'adr'
                {"/repos/acme/up/contents/luria.toml?ref=main", {{"content", "c2NoZW1lcy5BRFIu\nZGlyID0gJ2Fkcic=\n"}}},
                {"/repos/acme/up/git/trees/adr", tree({"ADR-007-x.md"})}}));
    const Sandbox box;
    cite(box, "remotes.UP.repo = 'acme/up'");
    CHECK(remotes(box, server, "--refresh").says("so set that to adr"));
    CHECK(contains(box.read("remotes.lock.json"), "ADR-007-x.md"));
}

TEST_CASE("a remote that cannot be listed in full keeps its entries", "[remote]") {
    const Sandbox box;
    cite(box, "remotes.UP.repo = 'acme/up'\nremotes.OLD.repo = 'acme/old'");
    const Json before = {{"remotes", {{"OLD", {{"ADR-001", "kept.md"}}}}}, {"titles", Json::object()}};
    for (const auto& [listing, cause] :
         std::vector<std::pair<Json, std::string>>{{tree({"ADR-009.md"}, true), "cut the list"},
                                                   {tree({"README.md"}), "holds no documents"},
                                                   {Json{{"tree", 3}}, "not one of GitHub's"},
                                                   {nullptr, "HTTP 404"}}) {
        Answers answers = upstream();
        answers["/repos/acme/old/git/trees/main"] = tree({"record/"});
        answers["/repos/acme/old/git/trees/record"] = tree({"decisions.d/"});
        if (!listing.is_null()) answers["/repos/acme/old/git/trees/decisions.d"] = listing;
        box.write("remotes.lock.json", before.dump());
        const Outcome outcome = remotes(box, Server(github(answers)), "--refresh");
        INFO(outcome.err);
        CHECK((outcome.code == 2 && outcome.says(cause) && !outcome.says("secret")));
        Json after = Json::parse(box.read("remotes.lock.json"));
        CHECK(after["remotes"].erase("UP") == 1);
        CHECK(after == before);
    }
}

}  // namespace luria::test
