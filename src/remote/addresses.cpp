#include "remote/addresses.h"

#include <arpa/inet.h>

#include <array>
#include <initializer_list>

#include "base/text.h"

namespace luria {
namespace {

// IPv6, with IPv4 in its mapped form.
using Address = std::array<uint8_t, 16>;
constexpr int address_bits = 128;
constexpr int ipv4_bits = 32;
constexpr Address mapped_prefix = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr size_t ipv4_offset = 12;

std::optional<Address> parse_address(std::string_view text) {
    const std::string bare(text.substr(0, text.find('%')));  // without an interface
    Address address = mapped_prefix;
    if (inet_pton(AF_INET, bare.c_str(), &address[ipv4_offset]) == 1) return address;
    if (inet_pton(AF_INET6, bare.c_str(), address.data()) == 1) return address;
    return std::nullopt;
}

bool holds(std::string_view network, const Address& address) {
    const size_t slash = network.find('/');
    const auto start = parse_address(network.substr(0, slash));
    const int width = contains(network, ":") ? address_bits : ipv4_bits;
    const auto length = slash == npos ? width : parse_number(network.substr(slash + 1));
    if (!start || !length || *length > width) return false;
    for (int bit = 0; bit < address_bits - width + *length; ++bit) {
        if (((start->at(bit / 8) ^ address.at(bit / 8)) & (0x80U >> (bit % 8))) != 0) return false;
    }
    return true;
}

bool any_holds(std::initializer_list<std::string_view> networks, const Address& address) {
    return std::ranges::any_of(networks, [&](std::string_view network) { return holds(network, address); });
}

// A gateway would deliver NAT64, 6to4 and IPv4-compatible addresses to the IPv4 address inside.
Address unwrapped(const Address& address) {
    const bool six_to_four = holds("2002::/16", address);
    if (!six_to_four && !any_holds({"64:ff9b::/96", "::/96"}, address)) return address;
    Address inner = mapped_prefix;
    std::copy_n(&address.at(six_to_four ? 2 : ipv4_offset), 4, &inner[ipv4_offset]);
    return inner;
}

}  // namespace

AddressZone zone_of(std::string_view address) {
    const auto parsed = parse_address(address);
    if (!parsed) return AddressZone::link_local;  // what cannot be read cannot be cleared
    const Address inner = unwrapped(*parsed);
    if (any_holds({"169.254.0.0/16", "fe80::/10"}, inner)) return AddressZone::link_local;
    // `::` and `::1` were unwrapped into 0.0.0.0/8.
    const bool internal = any_holds(
        {"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16",
         "198.18.0.0/15", "224.0.0.0/3", "64:ff9b:1::/48", "fc00::/7", "fec0::/10", "ff00::/8"},
        inner);
    return internal ? AddressZone::internal : AddressZone::internet;
}

std::string_view objection_to(AddressZone zone, bool redirected_from_internet) {
    if (zone == AddressZone::link_local) return "link-local addresses are never contacted";
    if (zone == AddressZone::internal && redirected_from_internet) return "a public address redirects to a private one";
    return {};
}

bool is_address(std::string_view host) {
    return parse_address(host).has_value();
}

bool is_in_network(std::string_view address, std::string_view network) {
    const auto parsed = parse_address(address);
    return parsed && holds(network, *parsed);
}

}  // namespace luria
