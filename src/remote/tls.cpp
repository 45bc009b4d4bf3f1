#include "remote/tls.h"

#include <Poco/Net/SSLException.h>
#include <Poco/Net/SecureStreamSocket.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "remote/addresses.h"

namespace luria {
namespace {

using Poco::Net::Context;

// Poco hides the connection's SSL object, and with it why a certificate was rejected.
thread_local int certificate_fault = X509_V_OK;

int note_fault(int accepted, X509_STORE_CTX* chain) {
    if (accepted == 0) certificate_fault = X509_STORE_CTX_get_error(chain);
    return accepted;
}

// A static binary's OpenSSL knows only Debian's place.
const char* system_bundle() {
    for (const char* path :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
        if (access(path, R_OK) == 0) return path;
    }
    return nullptr;
}

void trust(SSL_CTX* context) {
    const std::string file = environment("SSL_CERT_FILE");
    const std::string folder = environment("SSL_CERT_DIR");
    if (!file.empty() && SSL_CTX_load_verify_locations(context, file.c_str(), nullptr) != 1) {
        fail("SSL_CERT_FILE: {} holds no certificate that can be read", file);
    }
    if (!folder.empty()) SSL_CTX_load_verify_locations(context, nullptr, folder.c_str());
    if (!file.empty() || !folder.empty()) return;
    const char* bundle = system_bundle();
    if (!bundle || SSL_CTX_load_verify_locations(context, bundle, nullptr) != 1) {
        SSL_CTX_set_default_verify_paths(context);
    }
}

Context::Ptr make_context() {
    Context::Params settings;
    settings.verificationMode = Context::VERIFY_STRICT;  // the relaxed mode takes any name on loopback
    settings.cipherList = "HIGH:!aNULL:!PSK:!SRP";       // Poco's default allows ciphers without a certificate
    settings.ecdhCurve = "X25519:P-256:P-384:P-521";
    Context::Ptr context = new Context(Context::TLS_CLIENT_USE, settings);
    SSL_CTX* native = context->sslContext();
    SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
    SSL_CTX_set_security_level(native, 2);
    SSL_CTX_set_verify(native, SSL_VERIFY_PEER, note_fault);
    SSL_CTX_set_quiet_shutdown(native, 1);  // or Poco waits for each server's goodbye
    trust(native);
    return context;
}

}  // namespace

Context::Ptr Tls::context() {
    const std::scoped_lock lock(mutex_);
    if (!context_) context_ = make_context();
    return context_;
}

Poco::Net::StreamSocket Tls::secure(const Poco::Net::StreamSocket& socket, const std::string& host,
                                    const std::function<void(int)>& wait) {
    certificate_fault = X509_V_OK;
    try {
        // An address is no server name, and must not be sent as one.
        auto secured = Poco::Net::SecureStreamSocket::attach(socket, is_address(host) ? "" : host, context());
        forget_tls_errors();
        for (int result = 0; (result = secured.completeHandshake()) != 1;) {
            if (result == 0) fail("TLS: the server hung up");
            wait(result);
        }
        secured.verifyPeerCertificate(host);
        return secured;
    } catch (const Poco::Net::CertificateValidationException&) {
        fail("TLS: the certificate is not for {}", host);
    } catch (const Poco::Exception& problem) {
        if (certificate_fault == X509_V_OK) fail("TLS: {}", problem.displayText());
        fail("TLS: the certificate is not trusted: {}", X509_verify_cert_error_string(certificate_fault));
    }
}

void forget_tls_errors() {
    ERR_clear_error();
}

}  // namespace luria
