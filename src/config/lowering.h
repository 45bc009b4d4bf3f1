// From a file's tree to the Config. What both formats share is in lowering.cpp; each format then adds its own.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/setting.h"
#include "git/snapshot.h"

namespace luria {

inline constexpr std::array<std::string_view, 5> classic_statuses = {"Active", "Proposed", "Deferred", "Superseded",
                                                                     "Rejected"};
// Python Luria's classes that luria-hook never raises. A config may name them all the same.
inline constexpr std::array<std::string_view, 7> unevaluated_rules = {
    "unresolved-citations",  "remote-drift",   "retired-transclusions", "view-drift",
    "unannotated-relations", "spent-upgrades", "unrevisited-summaries"};
inline constexpr std::string_view default_decisions = "record/decisions.d";

// A Config in the making.
struct Lowering {
    const Snapshot& snapshot;
    Config& config;
    Setting top;
    uint8_t kind;  // in_toml, in_yaml or in_plain

    // A file that the config depends on, noted among its inputs.
    [[nodiscard]] std::optional<Bytes> read(const std::string& file) const;
    // The path that `setting` holds, joined with the root. Without a fallback it is required.
    [[nodiscard]] std::string path(const Setting& setting, std::string_view fallback = {}) const;
    // Whether the default member of `family` applies.
    [[nodiscard]] bool keeps_default(const Setting& family) const;
    // Notes a feature that the config uses and luria-hook does not evaluate.
    void leave_unchecked(std::string feature) const;
};

void check_config_size(std::string_view file, const Bytes& bytes);

void lower_toml(const Lowering& lowering);
void lower_yaml(const Lowering& lowering);

// What every kind of record has: its rules, `hook.blocks` and `lint.exclude`.
void lower_tuning(const Lowering& lowering);
// That, and the paths, `code`, journals and fragments.
void lower_settings(const Lowering& lowering);
// The keys of a scheme that both formats have, but for `requires`.
Scheme lower_scheme(const Lowering& lowering, const Setting& setting);
Scheme default_scheme(const Config& config);
// Adds the field, or makes a declared one required.
void lower_requires(const Setting& setting, Scheme& scheme);
Term lower_term(const Setting& setting);
ValueGroup lower_value_group(const Setting& setting);
void lower_remotes(const Lowering& lowering);
void lower_lock_file(const Lowering& lowering);
// `lint`. Reported patterns must be among the config's rules by now.
void lower_dials(const Lowering& lowering);
// Refuses outputs that would overwrite each other or somebody's sources.
void check_outputs(const Lowering& lowering);
// The name of a scheme or remote.
std::string lower_prefix(const Setting& setting);

// The parts of luria.yaml alone.
// `fields`, `references`, `requires` and `field_groups` of one scheme.
void lower_contract(const Lowering& lowering, const Setting& setting, Scheme& scheme,
                    const std::vector<Vocabulary>& vocabularies);
// Refuses what names a field or scheme wrongly. Every scheme and remote must have been lowered.
void check_contract(const Config& config, const Setting& setting, const Scheme& scheme);
// Refuses `name` unless a condition, facet or invariant may read that field of the scheme.
void check_nameable(const Setting& setting, const Scheme& scheme, std::string_view name);
Vocabulary lower_vocabulary(const Setting& setting);
// `patterns`, `chains`, `reliance` and `load_bearing`.
void lower_relations(const Lowering& lowering);

}  // namespace luria
