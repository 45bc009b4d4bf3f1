// JSON as every command prints it. Only the layers that link the JSON library can include this.
#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <utility>

#include "base/text.h"

namespace luria {

using OrderedJson = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD. GitHub obeys `##[` anywhere in a log, so it is spelled
// otherwise.
inline std::string dumped(const OrderedJson& value) {
    return replace_all(value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace), "##[", "##\\u005b");
}

inline OrderedJson or_null(std::string_view text) {
    return text.empty() ? OrderedJson() : OrderedJson(text);
}

// One item a line, which also spares building them all in memory.
std::string json_array(const auto& items, auto convert) {
    std::string text = "[";
    std::string_view gap = "\n";
    for (const auto& item : items) append(text, std::exchange(gap, ",\n"), dumped(convert(item)));
    return std::move(text) + "]";
}

// `{"version":1,"NAME":[…]}`
std::string json_list(std::string_view name, const auto& items, auto convert) {
    return concat(R"({"version":1,")", name, "\":", json_array(items, convert), "}\n");
}

}  // namespace luria
