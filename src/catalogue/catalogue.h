// Every rule, declared once. This feeds `explain`, SARIF, docs/rules.md and the check of rule names in a config.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "catalogue/finding.h"

namespace luria {

// The kinds of record, as bits.
inline constexpr uint8_t in_toml = 1;
inline constexpr uint8_t in_yaml = 2;
inline constexpr uint8_t in_plain = 4;
inline constexpr uint8_t in_luria = in_toml | in_yaml;
inline constexpr uint8_t in_all = in_luria | in_plain;

struct Rule {
    std::string_view name;
    Severity severity;
    uint8_t records;
    std::string_view summary;  // one sentence: what is wrong
    std::string_view reason;   // why that matters
    std::string_view remedy;   // how to mend or excuse it
    // A whole repository that breaks the rule: each file is a line `--- PATH`, then its content. Tests lint it.
    std::string_view example;
};

// The rules on documents, links, citations and views; and those on contracts and relations, which only luria.yaml has.
std::span<const Rule> record_rules();
std::span<const Rule> relation_rules();

std::vector<const Rule*> all_rules();
// Null for any other name, such as a config's own pattern.
const Rule* find_rule(std::string_view name);
std::vector<std::string_view> rule_names(uint8_t records = in_all);

}  // namespace luria
