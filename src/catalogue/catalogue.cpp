#include "catalogue/catalogue.h"

#include <algorithm>

namespace luria {

std::vector<const Rule*> all_rules() {
    std::vector<const Rule*> rules;
    for (const auto family : {record_rules(), relation_rules()}) {
        for (const Rule& rule : family) rules.push_back(&rule);
    }
    return rules;
}

const Rule* find_rule(std::string_view name) {
    for (const auto family : {record_rules(), relation_rules()}) {
        const auto found = std::ranges::find(family, name, &Rule::name);
        if (found != family.end()) return &*found;
    }
    return nullptr;
}

std::vector<std::string_view> rule_names(uint8_t records) {
    std::vector<std::string_view> names;
    for (const Rule* rule : all_rules()) {
        if ((rule->records & records) != 0) names.push_back(rule->name);
    }
    return names;
}

}  // namespace luria
