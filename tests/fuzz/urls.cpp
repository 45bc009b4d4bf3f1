// What a config, a server or the environment gives the remote layer: URLs, redirects, addresses, NO_PROXY, Retry-After
// and the lock file. The first line is a URL. Nothing here opens a socket.
#include "fuzz.h"
#include "remote/addresses.h"
#include "remote/lock_file.h"
#include "remote/patience.h"
#include "remote/proxies.h"

namespace luria::test {
namespace {

void check(const Url& url) {
    const auto is_visible = [](char c) { return c > ' ' && c < '\x7F'; };
    const std::string whole = url.origin() + url.target;
    insist(url.target.starts_with('/') && std::ranges::all_of(whole, is_visible), "a URL fits a request line");
    const Url again = Url::parse(whole);
    insist(again.origin() == url.origin() && again.target == url.target, "a URL reads back");
}

void edit_lock_file(std::string_view text) {
    const std::map<std::string, DocumentFiles> entries = {{"UP", {{"ADR-001", "ADR-001-a.md"}}}};
    const std::string edited = with_entries("lock", text, entries);
    try {
        insist(with_entries("lock", edited, entries) == edited, "the lock file holds what was written");
    } catch (const Error&) {
        insist(false, "the lock file stays JSON");
    }
}

}  // namespace

void fuzz(std::string_view input) {
    const std::string_view first = take_line(input);
    may_refuse([&] { edit_lock_file(input); });
    zone_of(input);
    is_in_network(first, input);
    const auto wait = Patience().wait_after({429, {{"retry-after", std::string(input)}}}, 1'800'000'000);
    insist(!wait || (*wait >= Seconds(0) && *wait <= Seconds(30)), "a wait is short");

    const Url url = Url::parse(first);
    check(url);
    may_refuse([&] { static_cast<void>(Proxies{"proxy:1", std::string(input), std::string(input)}.for_url(url)); });
    check(url.resolve(input));
}

}  // namespace luria::test
