// Poco's time-outs apply to each read, so a server that trickles bytes could hold a probe for ever. Poco would also
// resolve and reconnect by itself, past the check of addresses. So the socket is connected here and made
// non-blocking, and Poco's session speaks HTTP through a wrapper that does all the waiting, against one deadline.
#include "remote/connection.h"

#include <Poco/Base64Encoder.h>
#include <Poco/Net/DNS.h>
#include <Poco/Net/HTTPClientSession.h>
#include <Poco/Net/HTTPRequest.h>
#include <Poco/Net/HTTPResponse.h>
#include <Poco/Net/SecureStreamSocket.h>
#include <Poco/Net/StreamSocketImpl.h>
#include <Poco/Version.h>
#include <poll.h>

#include <array>
#include <cmath>
#include <sstream>

#include "remote/tls.h"

namespace luria {
namespace {

namespace net = Poco::Net;

// GitHub's largest tree has 7 MB.
constexpr size_t max_body_size = size_t{64} << 20U;

class TimedSocket : public net::StreamSocketImpl {
public:
    explicit TimedSocket(const net::StreamSocket& socket) : inner_(socket) { reset(inner_.impl()->sockfd()); }
    TimedSocket(const TimedSocket&) = delete;
    TimedSocket& operator=(const TimedSocket&) = delete;

    void obey(const Deadline& deadline) { deadline_ = deadline; }

    void start_tls(Tls& tls, const std::string& host) {
        inner_ = tls.secure(inner_, host, [this](int result) { wait(result, POLLIN); });
    }

    int sendBytes(const void* bytes, int size, int /*flags*/) override {
        for (int sent = 0; sent < size;) {
            const int more =
                retry(POLLOUT, [&] { return inner_.sendBytes(static_cast<const char*>(bytes) + sent, size - sent); });
            if (more == 0) throw Poco::IOException("the server hung up");
            sent += more;
        }
        return size;
    }

    int receiveBytes(void* bytes, int size, int /*flags*/) override {
        return retry(POLLIN, [&] { return inner_.receiveBytes(bytes, size); });
    }

    // The descriptor is `inner_`'s to close.
    void close() override { reset(); }

protected:
    ~TimedSocket() override { reset(); }

private:
    template <class Transfer>
    int retry(short event, const Transfer& transfer) {
        while (!deadline_.passed()) {
            if (inner_.secure()) forget_tls_errors();
            const int result = transfer();
            if (result >= 0) return result;
            wait(result, event);
        }
        deadline_.expire();
    }

    // TLS may have to write in order to read, and the reverse.
    void wait(int result, short event) const {
        if (inner_.secure() || result == net::SecureStreamSocket::ERR_SSL_WANT_WRITE) {
            event = result == net::SecureStreamSocket::ERR_SSL_WANT_WRITE ? POLLOUT : POLLIN;
        }
        pollfd watched{sockfd(), event, 0};
        ::poll(&watched, 1, static_cast<int>(std::ceil(deadline_.left().count() * 1000)));
    }

    net::StreamSocket inner_;
    Deadline deadline_{Seconds::zero()};
};

net::StreamSocket connect_to(const std::string& address, uint16_t port, Seconds patience) {
    net::StreamSocket socket;
    const auto microseconds = std::chrono::ceil<std::chrono::microseconds>(patience).count();
    socket.connect(net::SocketAddress(net::IPAddress(address), port), Poco::Timespan(microseconds));
    socket.setNoDelay(true);
    socket.setBlocking(false);
    return socket;
}

void add_credentials(Headers& headers, const char* name, const std::string& credentials) {
    if (credentials.empty()) return;
    std::ostringstream text;
    Poco::Base64Encoder encoder(text);
    encoder.rdbuf()->setLineLength(0);
    encoder << credentials << (contains(credentials, ":") ? "" : ":");
    encoder.close();
    headers.emplace(name, "Basic " + text.str());
}

}  // namespace

class Connection::Session : public net::HTTPClientSession {
public:
    explicit Session(const net::StreamSocket& socket) : HTTPClientSession(net::StreamSocket(new TimedSocket(socket))) {
        setKeepAlive(true);
#if POCO_VERSION >= 0x010D0000
        head_.setAutoDecode(false);
        head_.setValueLengthLimit(1 << 16);
#endif
        head_.setFieldLimit(1000);
    }

    TimedSocket& timed() {
        return dynamic_cast<TimedSocket&>(*socket().impl());
    }

    Response ask(const std::string& method, const std::string& target, const Headers& headers) {
        net::HTTPRequest request(method, target, net::HTTPMessage::HTTP_1_1);
        for (const auto& [name, value] : headers) request.set(name, value);
        sendRequest(request);
        do {
            body_ = &receiveResponse(head_);
            if (!head_.getVersion().starts_with("HTTP/")) fail<BadAnswer>("the answer is not HTTP");
        } while (head_.getStatus() < net::HTTPResponse::HTTP_OK);  // such as 103 Early Hints
        if (networkException()) networkException()->rethrow();
        Response response{head_.getStatus()};
        for (const auto& [name, value] : head_) response.headers.emplace(lower(name), value);
        return response;
    }

    std::string read_body() {
        std::string body;
        std::array<char, 16384> piece{};
        while (body_->read(piece.data(), piece.size()).gcount() > 0) {
            body.append(piece.data(), body_->gcount());
            if (body.size() > max_body_size) fail("the answer is larger than {} MB", max_body_size >> 20U);
        }
        if (body_->bad()) fail<BadAnswer>("the answer broke off");
        return body;
    }

    // Whether all of the body came with the head, so that dropping it takes no waiting.
    [[nodiscard]] bool has_whole_body() const {
        if (head_.getStatus() == net::HTTPResponse::HTTP_NO_CONTENT) return true;
        return !head_.getChunkedTransferEncoding() && head_.getContentLength64() == buffered();
    }

    [[nodiscard]] bool stays_open() const {
        return head_.getKeepAlive() && buffered() == 0;
    }

protected:
    // HTTPClientSession's own would reconnect after a failure.
    int write(const char* bytes, std::streamsize size) override {
        return HTTPSession::write(bytes, size);  // NOLINT(bugprone-parent-virtual-call)
    }

private:
    net::HTTPResponse head_;
    std::istream* body_ = nullptr;
};

Strings addresses_of(const std::string& host) {
    Strings addresses;
    try {
        const net::HostEntry entry = net::DNS::hostByName(host, net::DNS::DNS_HINT_NONE);
        for (const net::IPAddress& address : entry.addresses()) addresses.push_back(address.toString());
    } catch (const Poco::Exception&) {
        return {};
    }
    return addresses;
}

Connection::Connection(const Url& url, const std::optional<Url>& proxy, const Strings& addresses, Tls& tls,
                       const Deadline& deadline)
    : proxy_(proxy) {
    const Url& peer = proxy ? *proxy : url;
    std::string cause = "the host name does not resolve";
    for (size_t at = 0; at < addresses.size() && !session_; ++at) {
        address_ = addresses[at];
        // An address that swallows packets must leave time for the next.
        const Seconds patience = deadline.left() / (at + 1 == addresses.size() ? 1 : 3);
        try {
            session_ = std::make_unique<Session>(connect_to(address_, peer.port, patience));
        } catch (const Poco::Exception& problem) {
            cause = lower(problem.name());
        }
    }
    if (!session_) fail("cannot connect to {}{}: {}", proxy ? "the proxy " : "", peer.authority(), cause);
    session_->timed().obey(deadline);
    if (url.secure && proxy) open_tunnel(url);
    if (url.secure) session_->timed().start_tls(tls, url.host);
}

Connection::~Connection() = default;

void Connection::open_tunnel(const Url& url) {
    Headers headers = {{"Host", url.host_and_port()}};
    add_credentials(headers, "Proxy-Authorization", proxy_->credentials);
    try {
        const Response response = session_->ask("CONNECT", url.host_and_port(), headers);
        if (!response.ok()) fail("the proxy refuses a tunnel: HTTP {}", response.status);
    } catch (const Poco::Exception& problem) {
        fail("the proxy gives no tunnel: {}", lower(problem.name()));
    }
    proxy_.reset();  // from here on it only carries bytes
}

Response Connection::exchange(Method method, const Url& url, Headers headers, const Deadline& deadline) {
    reusable_ = false;
    session_->timed().obey(deadline);
    headers.emplace("Host", url.authority());
    add_credentials(headers, "Authorization", url.credentials);
    if (proxy_) add_credentials(headers, "Proxy-Authorization", proxy_->credentials);
    try {
        const std::string target = proxy_ ? url.origin() + url.target : url.target;
        Response response = session_->ask(method == Method::head ? "HEAD" : "GET", target, headers);
        const bool reads =
            method != Method::head && ((method == Method::get && response.ok()) || session_->has_whole_body());
        if (reads) response.body = session_->read_body();
        reusable_ = (reads || method == Method::head) && session_->stays_open();
        return response;
    } catch (const std::exception& problem) {
        // Poco's streams swallow what the socket throws, so ask the clock.
        if (deadline.passed()) deadline.expire();
        if (dynamic_cast<const Error*>(&problem)) throw;
        fail<BadAnswer>("no usable answer: {}", lower(problem.what()));
    }
}

}  // namespace luria
