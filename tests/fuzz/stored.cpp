// Binary formats that may be damaged on disk: git's index and trees, the cache file and the facts in it.
#include "fuzz.h"
#include "git/trees.h"
#include "record/cache_file.h"
#include "scan/facts.h"
#include "scan/versions.h"

namespace luria::test {
namespace {

void read_index(std::string_view input, size_t id_size) {
    const IndexFile index = parse_index(input, id_size);
    insist(index.entries.size() == index.marks.size(), "each entry has its marks");
    for (size_t at = 0; at < index.entries.size() && !index.split; ++at) {
        const Entry& entry = index.entries[at];
        insist(at == 0 || index.entries[at - 1].path < entry.path, "entries are sorted, one for each path");
        insist(entry.id.size() == id_size && lies_in(entry.id, input), "an id lies in the index");
        if (index.marks[at].has_stat) stat_of(entry);
    }
}

void read_trees(std::string_view input, size_t id_size) {
    const auto check = [&](std::string_view /*name*/, std::string_view id) {
        insist(id.size() == id_size && lies_in(id, input), "an id lies in the tree");
    };
    parse_cached_trees(input, id_size, check);
    for (std::string_view rest = input; !rest.empty();) check({}, take_tree_item(rest, id_size, "").id);
}

// A checksum would stop nearly every input, so this damages a sound table: the input's lines are its records, and
// then say which bytes to overwrite.
void read_damaged_cache(std::string_view input) {
    const Views keys = split(input.substr(0, 256), "\n");
    Strings made;
    for (const std::string_view key : keys) made.push_back(CacheRecord::make(key, upper(key)));
    std::string file = CacheTable::write(std::vector<CacheRecord>(made.begin(), made.end()), size_t{1} << 20U);
    for (const std::string_view key : keys) insist(CacheTable(file).find(key).has_value(), "what is written is found");
    for (const std::string_view key : keys) {
        file[(static_cast<uint8_t>(key.front()) * key.size()) % file.size()] = key.back();
    }
    for (const std::string_view bytes : {std::string_view(file), input}) {
        const CacheTable table(bytes);
        for (const CacheRecord& record : table.records()) insist(lies_in(record.value(), bytes), "a value lies inside");
        for (const std::string_view key : keys) {
            const auto found = table.find(key);
            insist(!found || found->value() == upper(key), "damage reads as a miss");
        }
    }
}

}  // namespace

void fuzz(std::string_view input) {
    for (const size_t id_size : {sha1_size, sha256_size}) {
        may_refuse([&] { read_index(input, id_size); });
        may_refuse([&] { read_trees(input, id_size); });
    }
    read_damaged_cache(input);
    insist(same_meaning(unpack_facts(input), unpack_facts(input)), "any bytes unpack, and always alike");
}

}  // namespace luria::test
