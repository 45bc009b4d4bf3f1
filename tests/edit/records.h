// Seeded records of the three kinds, and a way to see every byte of one.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "support/sandbox.h"

namespace luria::test {

enum class RecordKind : uint8_t { toml, yaml, plain };

// Commits `count` documents and files that cite them in many ways, with current views. An `untidy` record also has
// everything that `repair` mends, and temporary documents.
void add_random_record(const Sandbox& box, RecordKind kind, unsigned seed, int count, bool untidy);

// Every file outside `.git`, with its mode and bytes.
using Tree = std::map<std::string, std::string>;
Tree tree_of(const Sandbox& box);

// Each as `rule path subject`, sorted.
Strings errors_in(const Sandbox& box);

}  // namespace luria::test
