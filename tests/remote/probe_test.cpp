#include "remote/probe.h"

#include <catch2/catch_test_macros.hpp>

#include <atomic>

#include "base/pmap.h"
#include "base/version.h"
#include "server.h"

namespace luria::test {
namespace {

std::string words(const Diagnosis& verdict) {
    return concat(name_of(verdict.health), ": ", verdict.detail);
}

std::string check(const Server& server, std::string_view target = "/", double timeout = 60) {
    return words(probe({{server.url(target)}}, network_of(server, timeout)).at(0));
}

Server::Handler always(const Reply& fixed) {
    return [fixed](const Request& /*request*/) { return fixed; };
}

int number_in(const Request& request) {
    return std::stoi(request.target.substr(1));
}

}  // namespace

TEST_CASE("only a sure 404 or 410 is broken", "[remote]") {
    const Server server([](const Request& request) { return reply(number_in(request), "Retry-After: 0\r\n"); });
    for (const int status : {200, 204, 304, 302, 400, 401, 403, 404, 410, 500, 503}) {
        const char* health = status == 404 || status == 410 ? "broken" : "unknown";
        CHECK(check(server, fmt::format("/{}", status)) ==
              fmt::format("{}: HTTP {}", status < 300 ? "ok" : health, status));
    }
    CHECK(words(probe({{""}}, network_of(server)).at(0)) == "broken: the code has no URL");
}

TEST_CASE("a server that mishandles HEAD is asked with GET", "[remote]") {
    for (const Reply& to_head : {reply(404), reply(405), reply(503), redirect("/"), redirect("ftp://x/"),
                                 Reply{"", true}, Reply{"nonsense\r\n\r\n"}}) {
        const Server server([&](const Request& request) { return request.method == "HEAD" ? to_head : reply(200); });
        INFO(to_head.bytes);
        CHECK(check(server) == "ok: HTTP 200");
    }
}

TEST_CASE("the body of a GET is not waited for", "[remote]") {
    const Server server([](const Request& request) {
        return request.method == "HEAD" ? reply(405) : Reply{.bytes = "HTTP/1.1 200 OK\r\n\r\n", .trickles = true};
    });
    CHECK(check(server) == "ok: HTTP 200");
}

TEST_CASE("ten redirects are followed, with escapes as written", "[remote]") {
    const Server server([](const Request& request) {
        return number_in(request) == 0 ? reply(200) : redirect(fmt::format("{}%2f%7E?a=%2B", number_in(request) - 1));
    });
    CHECK(check(server, "/10%2F%41") == "ok: HTTP 200");
    CHECK(server.log().front() == "HEAD /10%2F%41");
    CHECK(server.log().back() == "HEAD /0%2f%7E?a=%2B");
    CHECK(server.connections() == 1);
    CHECK(check(server, "/11") == "unknown: more than 10 redirects");
}

TEST_CASE("unusual but valid heads are read", "[remote]") {
    const std::string hints = "HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 200 OK\r\n\r\n";
    const std::string large = reply(200, concat("Policy: ", std::string(8000, 'x'), "\r\n")).bytes;
    for (const std::string& bytes :
         {hints, large, std::string("HTTP/1.0 200 OK\n\n"), std::string("HTTP/1.1 200\r\n\r\n")}) {
        const Server server(always({bytes}));
        CHECK(check(server) == "ok: HTTP 200");
    }
    const Server page(always({"Error 404 here\r\n\r\n", true}));
    CHECK(check(page) == "unknown: the answer is not HTTP");
}

TEST_CASE("a rate limit is retried twice, and never with GET", "[remote]") {
    const Server limited(always(reply(429, "Retry-After: 0\r\n")));
    CHECK(check(limited) == "unknown: HTTP 429, rate limited");
    CHECK(limited.log() == Strings(3, "HEAD /"));

    const Server far_off(always(reply(429, "Retry-After: 3600\r\n")));
    CHECK(check(far_off) == "unknown: HTTP 429, rate limited");
    CHECK(far_off.log().size() == 1);

    std::atomic<int> asked = 0;
    const Server recovering(
        [&](const Request&) { return ++asked < 4 ? reply(503, "Retry-After: 0\r\n") : reply(200); });
    CHECK(check(recovering) == "ok: HTTP 200");
}

TEST_CASE("one deadline ends a silent and a trickling server", "[remote]") {
    for (const Reply& slow : {Reply{}, Reply{.bytes = "HTTP/1.1 200 OK\r\nSlow: ", .trickles = true}}) {
        const Server server(always(slow));
        CHECK(check(server, "/", 0.2) == "unknown: no answer within 0.2 s");
    }
    // It takes the handshake for the start of a request, and waits for the rest.
    const Server silent(always({}));
    const Target secure{concat("https://", silent.address())};
    CHECK(words(probe({secure}, network_of(silent, 0.2)).at(0)) == "unknown: no answer within 0.2 s");
}

TEST_CASE("a connection that the server closed is retried, not reported", "[remote]") {
    const Server server([](const Request& request) {
        return Reply{(number_in(request) == 0 ? reply(200) : redirect(std::to_string(number_in(request) - 1))).bytes,
                     true};
    });
    CHECK(check(server, "/3") == "ok: HTTP 200");
    CHECK(server.log() == Strings{"HEAD /3", "HEAD /2", "HEAD /1", "HEAD /0"});
}

TEST_CASE("probes keep their order, share connections and ask once for each URL", "[remote][pmap]") {
    const Server server(
        [](const Request& request) { return reply(number_in(request) % 7 == 0 ? 404 : 200, "", "page"); });
    std::vector<Target> targets;
    for (int number = 200; number > 0; --number) targets.push_back({server.url(fmt::format("/{}", number / 2))});
    std::atomic<size_t> reports = 0;
    const auto verdicts =
        probe(targets, network_of(server), [&](size_t, size_t total) { reports += total == 101 ? 1 : 0; });
    for (size_t at = 0; at < targets.size(); ++at) {
        CHECK(verdicts.at(at).health == ((200 - at) / 2 % 7 == 0 ? Health::broken : Health::ok));
    }
    CHECK(reports == 101);
    CHECK(server.log().size() == 101 + 15);
    CHECK(server.connections() <= configured_jobs());
}

TEST_CASE("a 404 is broken only if the repository itself shows", "[remote]") {
    const Server server(
        [](const Request& request) { return reply(request.target.ends_with(".md") ? 404 : number_in(request)); });
    for (const bool to_api : {false, true}) {
        const auto health_under = [&](std::string_view repository) {
            return probe({{server.url("/a.md"), server.url(repository), to_api}}, network_of(server)).at(0).health;
        };
        CHECK(health_under("/200") == Health::broken);
        CHECK(health_under("/404") == Health::unknown);
        CHECK(health_under("/500") == Health::unknown);
    }
}

TEST_CASE("the token goes to the API alone", "[remote]") {
    const Server other([](const Request& request) { return redirect(request.target.substr(1)); });
    const Server api([&](const Request& request) {
        if (request.target == "/renamed") return redirect("/away", 301);
        return request.target == "/away" ? redirect(other.url("/http://" + request.headers.at("host") + "/back"))
                                         : reply(200);
    });
    Network network = network_of(api);
    network.token = "secret";
    CHECK(probe({{api.url("/renamed"), "", true}}, network).at(0).health == Health::ok);
    CHECK(probe({{api.url("/from-a-config")}}, network).at(0).health == Health::ok);
    Strings with_token;
    for (const Request& request : api.requests()) {
        if (request.headers.contains("authorization"))
            with_token.push_back(request.target + request.headers.at("authorization"));
    }
    CHECK(with_token == Strings{"/renamedBearer secret", "/awayBearer secret"});
    CHECK_FALSE(other.requests().at(0).headers.contains("authorization"));
}

TEST_CASE("only the API's 403 can be a rate limit", "[remote]") {
    for (const char* header : {"Retry-After: 0\r\n", "X-RateLimit-Remaining: 0\r\nX-RateLimit-Reset: 1\r\n"}) {
        const Server server(always(reply(403, header)));
        CHECK(words(probe({{server.url(), "", true}}, network_of(server)).at(0)) == "unknown: HTTP 403, rate limited");
        CHECK(server.log().size() == 3);
        CHECK(check(server) == "unknown: HTTP 403");
    }
}

TEST_CASE("a user agent stays one header", "[remote]") {
    const Server server(always(reply(200)));
    CHECK(check(server) == "ok: HTTP 200");
    CHECK(probe({{.url = server.url(), .user_agent = "mine\r\nExtra: 1"}}, network_of(server)).at(0).health ==
          Health::ok);
    CHECK(server.requests().at(0).headers.at("user-agent") == concat("luria-hook/", version()));
    CHECK(server.requests().at(1).headers.at("user-agent") == "mine Extra: 1");
}

TEST_CASE("plain HTTP asks a proxy for the whole URL", "[remote]") {
    const Server origin(always(reply(404)));
    const Server proxy(always(reply(200)));
    Network network = network_of(origin);
    network.proxies.http = concat("me:p%40ss@", proxy.address());
    CHECK(probe({{origin.url("/a%2Fb")}}, network).at(0).health == Health::ok);
    CHECK(proxy.log() == Strings{"HEAD " + origin.url("/a%2Fb")});
    CHECK(proxy.requests().at(0).headers.at("proxy-authorization") == "Basic bWU6cEBzcw==");
    network.proxies.exceptions = "127.0.0.1";
    CHECK(probe({{origin.url()}}, network).at(0).health == Health::broken);
    CHECK_FALSE(origin.requests().at(0).headers.contains("proxy-authorization"));
}

}  // namespace luria::test
