#pragma once

#include <map>
#include <string>
#include <string_view>

#include "remote/listing.h"

namespace luria {

// The lock file `text` with these remotes' entries replaced. Other remotes keep theirs, and every byte outside
// `remotes` stays. Throws, naming `path`, if `text` is neither empty nor a JSON object.
std::string with_entries(std::string_view path, std::string_view text,
                         const std::map<std::string, DocumentFiles>& remotes);

}  // namespace luria
