#include "remote/proxies.h"

#include "base/error.h"
#include "base/text.h"
#include "remote/addresses.h"

namespace luria {
namespace {

std::string in_either_case(const char* name) {
    const std::string value = environment(name);
    return std::string(trim(value.empty() ? environment(upper(name).c_str()) : value));
}

// An entry is `*`, a network, or a host with all that is below it, perhaps with a port.
bool exempts(std::string_view entry, const Url& url) {
    if (entry == "*" || is_in_network(url.host, entry)) return true;
    if (entry.starts_with("*.")) entry.remove_prefix(1);
    if (entry.starts_with('.')) entry.remove_prefix(1);
    const std::string with_port = url.host_and_port();
    const std::string_view name = with_port;
    const std::string_view own = parse_number(entry.substr(entry.rfind(':') + 1)) && contains(entry, ":")
                                     ? name
                                     : name.substr(0, name.rfind(':'));
    return equal_ignoring_case(own, entry) || (!is_address(url.host) && ends_ignoring_case(own, concat(".", entry)));
}

}  // namespace

Proxies Proxies::from_environment() {
    return {in_either_case("http_proxy"), in_either_case("https_proxy"), in_either_case("no_proxy")};
}

std::optional<Url> Proxies::for_url(const Url& url) const {
    const std::string& setting = url.secure ? https : http;
    const auto applies = [&](std::string_view entry) { return exempts(entry, url); };
    if (setting.empty() || std::ranges::any_of(split(exceptions, ", \t"), applies)) return std::nullopt;
    const std::string_view name = url.secure ? "HTTPS_PROXY" : "HTTP_PROXY";
    const bool has_scheme = contains(setting, "://");
    if (has_scheme && !starts_ignoring_case(setting, "http://")) fail("{}: only http:// proxies are supported", name);
    try {
        return Url::parse(has_scheme ? setting : "http://" + setting);
    } catch (const Error& problem) {
        fail("{}: {}", name, problem.what());
    }
}

}  // namespace luria
