// The parts that decide without a socket. No address or host in this file is ever contacted.
#include <catch2/catch_test_macros.hpp>

#include "remote/addresses.h"
#include "remote/github.h"
#include "remote/lock_file.h"
#include "remote/patience.h"
#include "remote/probe.h"
#include "remote/proxies.h"

namespace luria {
namespace {

std::string spelled(const Url& url) {
    return url.origin() + url.target;
}

double wait_for(const Headers& headers) {
    constexpr std::time_t now = 1'445'412'480;  // 2015-10-21 07:28:00
    return Patience().wait_after({429, headers}, now).value_or(Seconds(-1)).count();
}

}  // namespace

TEST_CASE("a URL keeps its spelling", "[remote]") {
    CHECK(spelled(Url::parse("HTTP://Host.Example:80")) == "http://host.example/");
    CHECK(spelled(Url::parse("https://h:8443/a%2fb%2F%7e//c?x=%20+y#part")) == "https://h:8443/a%2fb%2F%7e//c?x=%20+y");
    CHECK(spelled(Url::parse("http://h/a b/\xC3\xA9\r\nX: y")) == "http://h/a%20b/%C3%A9%0D%0AX:%20y");
    CHECK(spelled(Url::parse("http://[::1]:81?q")) == "http://[::1]:81/?q");
    CHECK(spelled(Url::parse("http://b\xC3\xBC\x63her.example/")) == "http://xn--bcher-kva.example/");
    CHECK(Url::parse("http://me:p%40ss@h/").credentials == "me:p@ss");
    for (const char* bad : {"", "ftp://h/", "file:///x", "http:/h", "http://", "http://h:0", "http://h:65536",
                            "http://h:x", "http://a b/", "http://[::1", "http://[::1]x", "http://h\\@/"}) {
        INFO(bad);
        CHECK_THROWS_AS(Url::parse(bad), Error);
    }
}

TEST_CASE("a Location resolves against the URL that gave it", "[remote]") {
    const Url base = Url::parse("https://h/b/c%2Fd/e?q");
    const std::map<std::string, std::string> expected = {{"f", "https://h/b/c%2Fd/f"},
                                                         {"./", "https://h/b/c%2Fd/"},
                                                         {"..", "https://h/b/"},
                                                         {"../../../f", "https://h/f"},
                                                         {"/f/./g/../i", "https://h/f/i"},
                                                         {"?r", "https://h/b/c%2Fd/e?r"},
                                                         {"#s", "https://h/b/c%2Fd/e?q"},
                                                         {"//other/f", "https://other/f"},
                                                         {"f?x=/../y", "https://h/b/c%2Fd/f?x=/../y"},
                                                         {"http://other", "http://other/"}};
    for (const auto& [reference, url] : expected) CHECK(spelled(base.resolve(reference)) == url);
    CHECK_THROWS_AS(base.resolve("file:///dev/null"), Error);
}

TEST_CASE("addresses fall into zones in every spelling", "[remote]") {
    const std::map<AddressZone, Strings> zones = {
        {AddressZone::link_local,
         {"169.254.0.1", "169.254.255.255", "fe80::1", "febf::1%eth0", "::ffff:169.254.1.1", "64:ff9b::a9fe:101",
          "2002:a9fe:101::", "::169.254.1.1", "nonsense"}},
        {AddressZone::internal,
         {"127.0.0.1", "127.255.0.9", "0.0.0.0", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1",
          "100.64.0.1", "::1", "::", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::7f00:1"}},
        {AddressZone::internet,
         {"203.0.113.7", "172.32.0.1", "172.15.0.1", "169.253.0.1", "2001:db8::1", "64:ff9b::cb00:7107"}}};
    for (const auto& [zone, addresses] : zones) {
        for (const std::string& address : addresses) {
            INFO(address);
            CHECK(zone_of(address) == zone);
        }
    }
}

TEST_CASE("link-local is never allowed, and private not after public", "[remote]") {
    CHECK_FALSE(objection_to(AddressZone::link_local, false).empty());
    CHECK_FALSE(objection_to(AddressZone::link_local, true).empty());
    CHECK_FALSE(objection_to(AddressZone::internal, true).empty());
    CHECK(objection_to(AddressZone::internal, false).empty());
    CHECK(objection_to(AddressZone::internet, true).empty());
}

TEST_CASE("NO_PROXY exempts hosts, domains, ports and networks", "[remote]") {
    const Proxies proxies{"plain:3128", "http://me:secret@secure:8080/",
                          "A.example, .b.example,*.c.example d.example:81,10.0.0.0/8,::1,[::2]:81,2.3"};
    const auto proxy_for = [&](std::string_view url) {
        const auto proxy = proxies.for_url(Url::parse(url));
        return proxy ? proxy->authority() : "";
    };
    for (const char* direct : {"http://a.example", "https://x.a.example", "http://b.example", "http://x.c.example",
                               "http://d.example:81", "http://10.9.9.9", "http://[::1]:5", "http://[::2]:81"}) {
        INFO(direct);
        CHECK(proxy_for(direct).empty());
    }
    for (const char* proxied : {"http://nota.example", "http://d.example", "http://11.1.2.3", "http://[::2]"}) {
        INFO(proxied);
        CHECK(proxy_for(proxied) == "plain:3128");
    }
    CHECK(proxy_for("https://e.example") == "secure:8080");
    CHECK_FALSE(Proxies{"p", "p", "*"}.for_url(Url::parse("http://h")).has_value());
    CHECK_THROWS_AS(Proxies{"socks5://p"}.for_url(Url::parse("http://h")), Error);
}

TEST_CASE("a busy server is waited for as it asks", "[remote]") {
    CHECK(wait_for({}) == 1);
    CHECK(wait_for({{"retry-after", "soon"}}) == 1);
    CHECK(wait_for({{"retry-after", "30"}}) == 30);
    CHECK(wait_for({{"retry-after", "31"}}) == -1);
    CHECK(wait_for({{"retry-after", "99999999999999999999999"}}) == -1);
    CHECK(wait_for({{"retry-after", "Wed, 21 Oct 2015 07:28:05 GMT"}}) == 5);
    CHECK(wait_for({{"retry-after", "Wednesday, 21-Oct-15 07:28:06 GMT"}}) == 6);
    CHECK(wait_for({{"retry-after", "Wed Oct 21 07:28:07 2015"}}) == 7);
    CHECK(wait_for({{"retry-after", "Wed, 21 Oct 2015 07:00:00 GMT"}}) == 0);
    CHECK(wait_for({{"retry-after", "Wed, 21 Oct 2015 09:00:03 GMT"}, {"date", "Wed, 21 Oct 2015 09:00:00 GMT"}}) == 3);
    CHECK(wait_for({{"x-ratelimit-remaining", "0"}, {"x-ratelimit-reset", "1445412484"}}) == 4);

    Patience patience;
    const Response twenty = {429, {{"retry-after", "20"}}};
    CHECK(patience.wait_after(twenty, 0).has_value());
    CHECK_FALSE(patience.wait_after(twenty, 0).has_value());
    CHECK(patience.wait_after({503}, 0) == Seconds(2));
    CHECK_FALSE(patience.wait_after({503}, 0).has_value());
}

TEST_CASE("a GitHub document goes through the API only with a token", "[remote]") {
    Network network(Seconds(1));
    network.api = "http://api.example/v3";
    network.token.clear();
    const Remote remote{.repo = "o/r", .ref = "release/1"};
    const std::string page = "https://github.com/o/r/blob/release/1/docs/a%20b.md";

    Target target = target_for(remote, page + "#part", network);
    CHECK((target.url == page && target.repository == "https://github.com/o/r" && !target.to_api));

    network.token = "secret";
    target = target_for(remote, page + "#part", network);
    CHECK(target.url == "http://api.example/v3/repos/o/r/contents/docs/a%20b.md?ref=release%2F1");
    CHECK((target.repository == "http://api.example/v3/repos/o/r" && target.to_api));

    CHECK_FALSE(target_for(remote, "http://api.example/v3/user", network).to_api);
    CHECK_FALSE(target_for({.repo = "../x"}, "https://github.com/../x/blob/main/a.md", network).to_api);
    target = target_for(remote, "https://github.com/o/r/blob/release/1/%2e%2e/../../user", network);
    CHECK(Url::parse(target.url).target.starts_with("/v3/repos/o/r/contents/"));
}

TEST_CASE("a lock file changes only under `remotes`", "[remote]") {
    const std::map<std::string, DocumentFiles> up = {{"UP", {{"ADR-002", "b.md"}, {"ADR-001", "a.md"}}}};
    const std::string entries = "    \"UP\": {\n      \"ADR-001\": \"a.md\",\n      \"ADR-002\": \"b.md\"\n    }\n  }";
    const std::string fresh = "{\n  \"remotes\": {\n" + entries + "\n}\n";
    CHECK(with_entries("lock", "", up) == fresh);
    CHECK(with_entries("lock", fresh, up) == fresh);

    const std::string before = R"({"z": {"remotes": "\"},"}, "n": 1.50, "remotes" : )";
    const std::string after = R"( , "a": ["\u00e9"]})";
    CHECK(with_entries("lock", before + R"({"UP": {"ADR-009": "x"}, "OLD": {}})" + after, up) ==
          before + "{\n    \"OLD\": {},\n" + entries + after);
    CHECK(with_entries("lock", "\xEF\xBB\xBF{\r\n  \"pins\": {}\r\n}\r\n", up) ==
          replace_all("\xEF\xBB\xBF{\n  \"pins\": {},\n  \"remotes\": {\n" + entries + "\n}\n", "\n", "\r\n"));
    CHECK_THROWS_AS(with_entries("lock", "{\"remotes\": ", up), Error);
    CHECK_THROWS_AS(with_entries("lock", "[]", up), Error);
}

}  // namespace luria
