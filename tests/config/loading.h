#pragma once

#include <string>
#include <utility>

#include "base/error.h"
#include "config/load.h"

namespace luria::test {

inline std::vector<Config> configs_of(FileChanges files, const RecordSearch& search = {}) {
    return load_configs(*with_changes(nullptr, std::move(files)), search);
}

inline Config toml_config(const std::string& text) {
    return configs_of({{"luria.toml", text}}).at(0);
}

inline Config yaml_config(const std::string& text) {
    return configs_of({{"luria.yaml", text}}).at(0);
}

// Why the files are refused.
inline std::string refusal_of(FileChanges files) {
    try {
        configs_of(std::move(files));
    } catch (const Error& error) {
        return error.what();
    }
    return "it loads";
}

template <class Item>
Strings names_of(const std::vector<Item>& items, std::string Item::*name = &Item::name) {
    Strings names;
    for (const Item& item : items) names.push_back(item.*name);
    return names;
}

}  // namespace luria::test
