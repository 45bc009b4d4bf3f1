// What the formats that are JSON share. Only this layer includes it.
#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace luria {

using ReportJson = nlohmann::ordered_json;

// Bytes that are not UTF-8 become U+FFFD.
inline std::string dumped(const ReportJson& value) {
    return value.dump(-1, ' ', false, ReportJson::error_handler_t::replace);
}

}  // namespace luria
