#include "remote/lock_file.h"

#include <nlohmann/json.hpp>

namespace luria {
namespace {

using Json = nlohmann::json;

// Just past the string that opens at `at`.
size_t string_end(std::string_view json, size_t at) {
    for (++at; json[at] != '"'; ++at) at += json[at] == '\\' ? 1 : 0;
    return at + 1;
}

// The comma or brace that ends the value at `at`.
size_t value_end(std::string_view json, size_t at) {
    for (int depth = 0; depth > 0 || !is_one_of(json[at], ",}");) {
        depth += static_cast<int>(is_one_of(json[at], "{[")) - static_cast<int>(is_one_of(json[at], "}]"));
        at = json[at] == '"' ? string_end(json, at) : at + 1;
    }
    return at;
}

// The text of the `remotes` value in a valid object, which the JSON library has no way to tell. Empty if there is none.
std::string_view remotes_text(std::string_view json) {
    std::string_view found;
    for (size_t key = json.find('"'); key != npos;) {
        const size_t colon = json.find(':', string_end(json, key));
        const size_t end = value_end(json, colon + 1);
        if (Json::parse(slice(json, key, colon)) == "remotes") found = trim(slice(json, colon + 1, end));
        key = json.find('"', end);
    }
    return found;
}

}  // namespace

std::string with_entries(std::string_view path, std::string_view text,
                         const std::map<std::string, DocumentFiles>& remotes) {
    if (trim(without_bom(text)).empty()) text = "{}\n";
    const Json whole = Json::parse(text, nullptr, false);
    // The library takes a NUL for the end of the text.
    if (!whole.is_object() || text.find('\0') != npos) fail("{}: it is no JSON object; mend or delete it", path);
    const Json before = whole.contains("remotes") && whole["remotes"].is_object() ? whole["remotes"] : Json::object();
    Json after = before;
    for (const auto& [prefix, files] : remotes) after[prefix] = files;
    if (after == before) return std::string(text);

    const std::string_view newline = line_end_of(text);
    const std::string value = replace_all(after.dump(2), "\n", concat(newline, "  "));
    if (const std::string_view old = remotes_text(text); !old.empty()) {
        const size_t at = old.data() - text.data();
        return concat(text.substr(0, at), value, text.substr(at + old.size()));
    }
    const size_t brace = text.rfind('}');
    return concat(trim_right(text.substr(0, brace)), whole.empty() ? "" : ",", newline, "  \"remotes\": ", value,
                  newline, text.substr(brace));
}

}  // namespace luria
