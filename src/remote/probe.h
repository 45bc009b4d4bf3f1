// Whether URLs lead anywhere. A check that cries wolf is ignored, so only a sure 404 or 410 is `broken`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "config/remote.h"
#include "remote/network.h"

namespace luria {

enum class Health : uint8_t { ok, broken, unknown };

std::string_view name_of(Health health);

struct Diagnosis {
    Health health = Health::unknown;
    std::string detail;
};

// What is asked for, to learn about one URL.
struct Target {
    std::string url;  // empty for a code that has none
    // The repository's own address, if a private repository would hide `url` behind a 404.
    std::string repository;
    bool to_api = false;
    std::string user_agent;
};

// `url` is one of `remote`'s.
Target target_for(const Remote& remote, std::string_view url, const Network& network);

// Told how many URLs are done, of how many. Any thread may call it.
using Progress = std::function<void(size_t, size_t)>;

// A verdict for each target. Equal URLs are probed once.
std::vector<Diagnosis> probe(const std::vector<Target>& targets, const Network& network, const Progress& progress = {});

}  // namespace luria
