#pragma once

#include <nlohmann/json.hpp>

#include <string>

#include "base/text.h"

namespace luria {

// `{"version":1,"NAME":[…]}`, with one item a line. Bytes that are not UTF-8 become U+FFFD.
template <class Items, class Convert>
std::string json_list(std::string_view name, const Items& items, Convert convert) {
    std::string text = concat("{\"version\":1,\"", name, "\":[");
    std::string_view gap = "\n";
    for (const auto& item : items) {
        const nlohmann::ordered_json value = convert(item);
        append(text, std::exchange(gap, ",\n"), value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }
    return text + "]}\n";
}

}  // namespace luria
