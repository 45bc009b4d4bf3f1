// A real server on loopback whose every byte a test chooses.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "remote/http.h"
#include "remote/network.h"
#include "support/sandbox.h"

namespace luria::test {

struct Request {
    std::string method;
    std::string target;
    Headers headers;  // by name in lower case
};

struct Reply {
    std::string bytes;
    bool hangs_up = false;
    bool trickles = false;  // after `bytes`, one more now and then, until the client leaves
};

// `headers` are whole lines. A HEAD request's answer leaves the body out by itself.
Reply reply(int status, std::string_view headers = {}, std::string_view body = {});
Reply redirect(std::string_view location, int status = 302);

// A self-signed certificate and its key, in one file.
std::string make_certificate(const Sandbox& box, std::string_view name);

class Server {
public:
    using Handler = std::function<Reply(const Request&)>;

    // With a certificate it speaks TLS: at once, or as a proxy's tunnel if the client starts with CONNECT.
    explicit Server(Handler handler, const std::string& certificate = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    // `127.0.0.1:PORT`
    [[nodiscard]] std::string address() const;
    [[nodiscard]] std::string url(std::string_view target = {}) const;
    [[nodiscard]] std::vector<Request> requests() const;
    // Each request as `METHOD target`.
    [[nodiscard]] Strings log() const;
    [[nodiscard]] size_t connections() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// No proxy and no token, whatever the environment has, and `server` as GitHub's API.
Network network_of(const Server& server, double timeout = 60);

}  // namespace luria::test
