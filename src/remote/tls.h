#pragma once

#include <Poco/Net/Context.h>
#include <Poco/Net/StreamSocket.h>

#include <functional>
#include <mutex>
#include <string>

namespace luria {

// The trusted certificates. They are slow to load, so all workers share them, and only the first handshake pays.
class Tls {
public:
    // Completes a handshake on a non-blocking socket, and verifies that the peer is `host`. `wait` is called with
    // each result of Poco's that asks for the socket to become ready.
    Poco::Net::StreamSocket secure(const Poco::Net::StreamSocket& socket, const std::string& host,
                                   const std::function<void(int)>& wait);

private:
    Poco::Net::Context::Ptr context();

    std::mutex mutex_;
    Poco::Net::Context::Ptr context_;
};

// OpenSSL takes what an earlier connection left in this thread's queue of errors for a new failure.
void forget_tls_errors();

}  // namespace luria
