#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/text.h"
#include "remote/addresses.h"
#include "remote/http.h"
#include "remote/network.h"
#include "remote/patience.h"

namespace luria {

class Connection;

// What the requests of one probe share.
struct Errand {
    Deadline deadline;
    std::string user_agent;  // empty for our own
    bool to_api = false;     // the only requests that carry the token
    Patience patience;
};

// One worker's HTTP client, with the connections that it keeps open.
class Client {
public:
    explicit Client(const Network& network) : network_(&network) {}

    // The answer after redirects, and after waiting as a busy server asks. Throws the cause if there is none.
    Response fetch(Method method, std::string_view url, Errand& errand);

    [[nodiscard]] const Network& network() const { return *network_; }

private:
    struct Line {
        std::string origin;
        AddressZone zone = AddressZone::internet;
        std::shared_ptr<Connection> connection;
    };

    Response follow(Method method, Url url, const Errand& errand);
    Response send(Method method, const Url& url, const Headers& headers, const Deadline& deadline, bool& went_public);
    Line take_idle(const std::string& origin);
    Line open(const Url& url, const Deadline& deadline, bool went_public);
    AddressZone zone_behind_proxy(const std::string& host);

    const Network* network_;
    std::vector<Line> idle_;  // the latest last
    std::map<std::string, AddressZone> zones_behind_proxy_;
};

}  // namespace luria
