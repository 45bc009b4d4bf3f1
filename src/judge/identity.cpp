#include "judge/identity.h"

#include "base/hash.h"
#include "base/pmap.h"
#include "record/selection.h"

namespace luria {
namespace {

struct Summed {
    std::string digest;
    std::vector<Entry> without_id;
};

Summed sum_up(const Snapshot& snapshot, std::span<const Entry> entries, std::string& listing) {
    Summed sum;
    listing.clear();
    for (const Entry& entry : entries) {
        const std::string_view id = entry.is_file() ? snapshot.blob_id(entry) : std::string_view();
        if (entry.is_file() && id.empty()) sum.without_id.push_back(entry);
        pack(listing, entry.path);
        pack(listing, entry.is_file());
        pack(listing, id);
    }
    sum.digest = digest(listing);
    return sum;
}

}  // namespace

std::string identity_of(const std::vector<Config>& configs, const Snapshot& snapshot) {
    constexpr size_t entries_in_a_part = 128;
    std::vector<std::span<const Entry>> parts;
    for (auto rest = snapshot.entries(); !rest.empty(); rest = rest.subspan(parts.back().size())) {
        parts.push_back(rest.first(std::min(rest.size(), entries_in_a_part)));
    }
    const auto sum_part = [&snapshot, listing = std::string()](std::span<const Entry> part) mutable {
        return sum_up(snapshot, part, listing);
    };
    std::string digests;
    std::vector<Entry> without_id;
    for (const Summed& sum : pmap(sum_part, parts, {.items_per_thread = 4})) {
        digests += sum.digest;
        without_id.insert(without_id.end(), sum.without_id.begin(), sum.without_id.end());
    }
    if (std::ranges::any_of(without_id, [&](const Entry& entry) { return is_setting(configs, entry.path); })) return {};
    for (const Config& config : configs) {
        if (!files_among(config, without_id).empty()) return {};
        pack(digests, config.root);
    }
    return digest(digests);
}

}  // namespace luria
