#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/text.h"
#include "remote/http.h"

namespace luria {

class Tls;

// The numeric addresses of `host`; none if it has none, or the name service does not answer.
Strings addresses_of(const std::string& host);

// One HTTP/1.1 connection to the origin of `url`. No call outlasts its deadline, and every failure is an Error.
class Connection {
public:
    // Connects to the first of `addresses` that answers. They are the proxy's, if there is one.
    Connection(const Url& url, const std::optional<Url>& proxy, const Strings& addresses, Tls& tls,
               const Deadline& deadline);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    Response exchange(Method method, const Url& url, Headers headers, const Deadline& deadline);

    [[nodiscard]] const std::string& address() const { return address_; }
    // Whether the last exchange left it fit for another.
    [[nodiscard]] bool reusable() const { return reusable_; }

private:
    class Session;
    void open_tunnel(const Url& url);

    std::unique_ptr<Session> session_;
    std::optional<Url> proxy_;
    std::string address_;
    bool reusable_ = false;
};

}  // namespace luria
