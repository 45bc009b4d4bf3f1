#include "remote/client.h"

#include <thread>

#include "base/unicode.h"
#include "base/version.h"
#include "remote/connection.h"

namespace luria {
namespace {

constexpr int max_redirects = 10;
// URLs come sorted, so a worker needs few hosts at a time.
constexpr size_t max_idle_connections = 4;

bool is_redirect(const Response& response) {
    const int status = response.status;
    return ((status >= 301 && status <= 303) || status == 307 || status == 308) && !response.header("location").empty();
}

Headers headers_for(const Errand& errand) {
    const std::string agent = printable(collapse_spaces(errand.user_agent));
    return {{"User-Agent", agent.empty() ? concat("luria-hook/", version()) : agent},
            {"Accept", errand.to_api ? "application/vnd.github+json" : "*/*"}};
}

void insist_allowed(const Url& url, AddressZone zone, bool went_public) {
    const std::string_view objection = objection_to(zone, went_public);
    if (!objection.empty()) fail("refused to contact {}: {}", url.host, objection);
}

// The very addresses that are checked here are connected to, so a second look-up cannot swap them.
Strings allowed_addresses(const Url& url, bool went_public) {
    const Strings all = addresses_of(url.host);
    Strings allowed = all;
    std::erase_if(allowed, [&](const std::string& one) { return !objection_to(zone_of(one), went_public).empty(); });
    if (allowed.empty() && !all.empty()) insist_allowed(url, zone_of(all.front()), went_public);
    return allowed;
}

}  // namespace

Response Client::fetch(Method method, std::string_view url, Errand& errand) {
    while (true) {
        Response response = follow(method, Url::parse(url), errand);
        // A 503 to HEAD may only mean that the server mishandles HEAD.
        const bool busy = is_rate_limit(response, errand.to_api) || (response.status == 503 && method != Method::head);
        const auto wait = busy ? errand.patience.wait_after(response, std::time(nullptr)) : std::nullopt;
        if (!wait) return response;
        std::this_thread::sleep_for(*wait);
        errand.deadline.extend(*wait);
    }
}

Response Client::follow(Method method, Url url, const Errand& errand) {
    Headers headers = headers_for(errand);
    if (errand.to_api && !network_->token.empty()) headers.emplace("Authorization", "Bearer " + network_->token);
    bool went_public = false;
    for (int redirects = 0; redirects <= max_redirects; ++redirects) {
        Response response = send(method, url, headers, errand.deadline, went_public);
        if (!is_redirect(response)) return response;
        const std::string origin = url.origin();
        try {
            url = url.resolve(response.header("location"));
        } catch (const Error& problem) {
            fail<BadAnswer>("refused a redirect: {}", problem.what());
        }
        if (url.origin() != origin) headers.erase("Authorization");
    }
    fail<BadAnswer>("more than {} redirects", max_redirects);
}

Response Client::send(Method method, const Url& url, const Headers& headers, const Deadline& deadline,
                      bool& went_public) {
    Line line = take_idle(url.origin());
    std::optional<Response> response;
    if (line.connection && objection_to(line.zone, went_public).empty()) {
        try {
            response = line.connection->exchange(method, url, headers, deadline);
        } catch (const BadAnswer&) {
            // A server may close an idle connection at any time, so only a fresh one's failure counts.
        }
    }
    if (!response) {
        line = open(url, deadline, went_public);
        response = line.connection->exchange(method, url, headers, deadline);
    }
    went_public = went_public || line.zone == AddressZone::internet;
    if (line.connection->reusable()) idle_.push_back(std::move(line));
    if (idle_.size() > max_idle_connections) idle_.erase(idle_.begin());
    return std::move(*response);
}

Client::Line Client::take_idle(const std::string& origin) {
    const auto found = std::ranges::find(idle_, origin, &Line::origin);
    if (found == idle_.end()) return {};
    Line line = std::move(*found);
    idle_.erase(found);
    return line;
}

Client::Line Client::open(const Url& url, const Deadline& deadline, bool went_public) {
    const std::optional<Url> proxy = network_->proxies.for_url(url);
    if (proxy) insist_allowed(url, zone_behind_proxy(url.host), went_public);
    const Strings addresses = proxy ? allowed_addresses(*proxy, false) : allowed_addresses(url, went_public);
    auto connection = std::make_shared<Connection>(url, proxy, addresses, *network_->tls, deadline);
    return {url.origin(), proxy ? zone_behind_proxy(url.host) : zone_of(connection->address()), std::move(connection)};
}

// The proxy picks the address, so the least open one counts. A name that only the proxy can resolve is the internet's.
AddressZone Client::zone_behind_proxy(const std::string& host) {
    const auto [known, is_new] = zones_behind_proxy_.try_emplace(host, AddressZone::internet);
    if (is_new) {
        for (const std::string& address : addresses_of(host)) known->second = std::max(known->second, zone_of(address));
    }
    return known->second;
}

}  // namespace luria
