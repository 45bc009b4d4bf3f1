#include "server.h"

#include <Poco/Net/Context.h>
#include <Poco/Net/SecureStreamSocket.h>
#include <Poco/Net/ServerSocket.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

namespace luria::test {
namespace {

namespace net = Poco::Net;

// Its method is empty if the client has left.
Request read_request(net::StreamSocket& socket) {
    std::string head;
    for (char byte = 0; !head.ends_with("\r\n\r\n"); head += byte) {
        if (socket.receiveBytes(&byte, 1) != 1) return {};
    }
    std::string_view rest = head;
    const Views words = split(take_line(rest), " ");
    Request request{std::string(words.at(0)), std::string(words.at(1))};
    for (std::string_view line; !(line = take_line(rest)).empty();) {
        const size_t colon = line.find(':');
        request.headers.emplace(lower(line.substr(0, colon)), trim(line.substr(colon + 1)));
    }
    return request;
}

void send(net::StreamSocket& socket, std::string_view bytes) {
    if (!bytes.empty()) socket.sendBytes(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace

Reply reply(int status, std::string_view headers, std::string_view body) {
    return {fmt::format("HTTP/1.1 {} Words\r\n{}Content-Length: {}\r\n\r\n{}", status, headers, body.size(), body)};
}

Reply redirect(std::string_view location, int status) {
    return reply(status, concat("Location: ", location, "\r\n"));
}

std::string make_certificate(const Sandbox& box, std::string_view name) {
    std::string path = box.path(concat("../", name, ".pem"));
    box.must(fmt::format(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName={} "
        "-keyout ../key -out ../certificate && cat ../certificate ../key >'{}'",
        name, path));
    return path;
}

struct Server::State {
    Handler handler;
    net::Context::Ptr tls;
    net::ServerSocket listener{net::SocketAddress("127.0.0.1", 0)};
    std::atomic<bool> stopping = false;
    std::thread acceptor;
    std::vector<std::thread> workers;
    std::mutex mutex;
    std::vector<Request> requests;
    std::atomic<size_t> connections = 0;

    void accept_all() {
        while (true) {
            const net::StreamSocket socket = listener.acceptConnection();
            if (stopping) return;
            ++connections;
            workers.emplace_back([this, socket] {
                try {
                    serve(socket);
                } catch (const Poco::Exception&) {
                    // The client has left.
                }
                ::shutdown(socket.impl()->sockfd(), SHUT_RDWR);
            });
        }
    }

    void serve(const net::StreamSocket& accepted) {
        net::StreamSocket socket = accepted;
        char first = 0;
        if (tls && socket.receiveBytes(&first, 1, MSG_PEEK) == 1 && first == 'C' && !answer(socket)) return;
        if (tls) socket = net::SecureStreamSocket::attach(accepted, tls);
        while (answer(socket)) continue;
    }

    bool answer(net::StreamSocket& socket) {
        const Request request = read_request(socket);
        if (request.method.empty()) return false;
        {
            const std::scoped_lock lock(mutex);
            requests.push_back(request);
        }
        const Reply reply = handler(request);
        const size_t head_end = reply.bytes.find("\r\n\r\n");
        const bool has_length = contains(reply.bytes, "Content-Length");
        send(socket, request.method == "HEAD" && has_length ? reply.bytes.substr(0, head_end + 4) : reply.bytes);
        while (reply.trickles && !stopping) {
            send(socket, "x");
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        return !reply.hangs_up;
    }
};

Server::Server(Handler handler, const std::string& certificate) : state_(std::make_unique<State>()) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    state_->handler = std::move(handler);
    if (!certificate.empty()) {
        state_->tls =
            new net::Context(net::Context::TLS_SERVER_USE, certificate, certificate, "", net::Context::VERIFY_NONE);
        SSL_CTX_set_quiet_shutdown(state_->tls->sslContext(), 1);
    }
    state_->acceptor = std::thread([state = state_.get()] { state->accept_all(); });
}

Server::~Server() {
    state_->stopping = true;
    const net::StreamSocket wake_up(state_->listener.address());
    state_->acceptor.join();
    for (std::thread& worker : state_->workers) worker.join();
}

std::string Server::address() const {
    return state_->listener.address().toString();
}

std::string Server::url(std::string_view target) const {
    return concat(state_->tls ? "https://" : "http://", address(), target);
}

std::vector<Request> Server::requests() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->requests;
}

Strings Server::log() const {
    Strings lines;
    for (const Request& request : requests()) lines.push_back(concat(request.method, " ", request.target));
    return lines;
}

size_t Server::connections() const {
    return state_->connections;
}

Network network_of(const Server& server, double timeout) {
    Network network{Seconds(timeout)};
    network.proxies = {};
    network.api = server.url();
    network.token.clear();
    return network;
}

}  // namespace luria::test
