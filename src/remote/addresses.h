// Which IP addresses a probe may contact. The config may come from a stranger's pull request, and must not turn a CI
// runner against the network around it. Everything here is pure.
#pragma once

#include <cstdint>
#include <string_view>

namespace luria {

// From the most to the least open.
enum class AddressZone : uint8_t { internet, internal, link_local };

// `address` is numeric. An IPv4 address carried in an IPv6 one counts as itself.
AddressZone zone_of(std::string_view address);

// Why an address in `zone` may not be contacted, or nothing if it may.
std::string_view objection_to(AddressZone zone, bool redirected_from_internet);

bool is_address(std::string_view host);
// Whether `address` lies in `network`, as in `10.0.0.0/8`. False if either is malformed.
bool is_in_network(std::string_view address, std::string_view network);

}  // namespace luria
