// Poco::URI decodes a path and encodes it afresh, and merges doubled slashes. Servers tell such spellings apart, so
// this type keeps a URL as it was written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace luria {

// An http or https URL, less its fragment.
struct Url {
    bool secure = false;
    std::string credentials;  // `user:password`, decoded
    std::string host;         // in lower case, without an IPv6 address's brackets
    uint16_t port = 0;
    std::string target;  // the path and query. Only bytes that a request line cannot hold are escaped

    // Throws the cause if `text` is no such URL. The message never repeats `text`, which may hold a password.
    static Url parse(std::string_view text);
    // Where a `Location` leads from here.
    [[nodiscard]] Url resolve(std::string_view reference) const;

    [[nodiscard]] std::string host_and_port() const;
    // As in a Host header: without the scheme's own port.
    [[nodiscard]] std::string authority() const;
    [[nodiscard]] std::string origin() const;
};

constexpr std::string_view without_fragment(std::string_view url) {
    return url.substr(0, url.find('#'));
}

}  // namespace luria
