#include "remote/url.h"

#include <Poco/Net/DNS.h>

#include <limits>

#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"

namespace luria {
namespace {

uint16_t own_port(bool secure) {
    return secure ? 443 : 80;
}

// Empty for a relative reference.
std::string scheme_of(std::string_view text) {
    const size_t end = skip(text, 0, [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "+-."); });
    return is_letter(peek(text, 0)) && peek(text, end) == ':' ? lower(text.substr(0, end)) : "";
}

std::string_view path_of(std::string_view target) {
    return target.substr(0, target.find('?'));
}

// `path` starts with a slash, or is empty.
std::string without_dot_segments(std::string_view path) {
    std::string kept;
    while (!path.empty()) {
        const std::string_view segment = path.substr(0, path.find('/', 1));
        path.remove_prefix(segment.size());
        if (segment == "/..") kept.resize(folder_of(kept).size());
        if (segment != "/." && segment != "/..") {
            kept += segment;
        } else if (path.empty()) {
            kept += '/';
        }
    }
    return kept.empty() ? "/" : kept;
}

std::string request_target(std::string_view written) {
    const std::string_view path = path_of(written);
    return percent_encoded(concat(without_dot_segments(path), written.substr(path.size())), "%/?:@!$&'()*+,;=[]");
}

void read_host_and_port(Url& url, std::string_view text) {
    const bool bracketed = text.starts_with('[') && contains(text, "]");
    const size_t end = bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
    url.host = lower(bracketed ? slice(text, 1, end - 1) : text.substr(0, end));
    if (!std::ranges::all_of(url.host, is_ascii)) url.host = Poco::Net::DNS::encodeIDN(url.host);
    const auto fits = [&](char c) { return is_word(c) || is_one_of(c, bracketed ? ".:" : ".-"); };
    if (url.host.empty() || !std::ranges::all_of(url.host, fits)) fail("the URL has no valid host");

    const std::string_view rest = text.substr(end);
    const int port = rest.empty() || rest == ":" ? own_port(url.secure) : parse_number(rest.substr(1)).value_or(0);
    if (port < 1 || port > std::numeric_limits<uint16_t>::max() || (!rest.empty() && rest[0] != ':')) {
        fail("the URL has no valid port");
    }
    url.port = static_cast<uint16_t>(port);
}

}  // namespace

Url Url::parse(std::string_view text) {
    text = without_fragment(trim(text));
    const std::string scheme = scheme_of(text);
    if ((scheme != "http" && scheme != "https") || !text.substr(scheme.size()).starts_with("://")) {
        fail("only http and https URLs are followed");
    }
    text.remove_prefix(scheme.size() + 3);
    const std::string_view authority = text.substr(0, text.find_first_of("/?"));
    const size_t at = authority.rfind('@');
    Url url{.secure = scheme == "https", .target = request_target(text.substr(authority.size()))};
    if (at != npos) url.credentials = percent_decoded(authority.substr(0, at));
    try {
        read_host_and_port(url, authority.substr(at + 1));
    } catch (const Poco::Exception&) {
        fail("the URL has no valid host");
    }
    return url;
}

Url Url::resolve(std::string_view reference) const {
    reference = without_fragment(trim(reference));
    if (!scheme_of(reference).empty()) return parse(reference);
    if (reference.starts_with("//")) return parse(concat(secure ? "https:" : "http:", reference));
    if (reference.empty()) return *this;
    std::string base;
    if (reference[0] == '?') {
        base = path_of(target);
    } else if (reference[0] != '/') {
        base = concat(folder_of(path_of(target)), "/");
    }
    Url next = *this;
    next.target = request_target(concat(base, reference));
    return next;
}

std::string Url::host_and_port() const {
    return contains(host, ":") ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

std::string Url::authority() const {
    const std::string both = host_and_port();
    return port == own_port(secure) ? both.substr(0, both.rfind(':')) : both;
}

std::string Url::origin() const {
    return concat(secure ? "https://" : "http://", authority());
}

}  // namespace luria
