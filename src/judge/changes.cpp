#include "judge/changes.h"

#include "base/hash.h"
#include "base/paths.h"
#include "base/pmap.h"

namespace luria {
namespace {

// Whether the file counts by more than its facts.
bool is_setting(const std::vector<Config>& configs, std::string_view path) {
    return file_name(path) == ".gitignore" || file_name(path) == ".gitattributes" ||
           std::ranges::any_of(configs, [&](const Config& config) { return has(config.inputs, path); });
}

// Those of `entries` that the record reads, or would read if a link led to one of their anchors.
std::vector<File> files_among(const Config& config, const std::vector<Entry>& entries) {
    std::vector<File> files = select_files(config, entries);
    std::vector<File> targets;
    for (const Entry& entry : entries) {
        if (entry.is_file() && is_markdown(entry.path) &&
            !std::ranges::binary_search(files, entry.path, {}, &File::path)) {
            targets.push_back(as_link_target(entry));
        }
    }
    files.insert(files.end(), targets.begin(), targets.end());
    return files;
}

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

bool means_the_same(const std::vector<Config>& configs, const Snapshot& before, const Snapshot& after,
                    FactStore& store) {
    std::vector<Entry> old_entries;
    std::vector<Entry> new_entries;
    for (const auto& [old_entry, new_entry] : differences(before, after)) {
        if (!old_entry || !new_entry || !old_entry->is_file() || !new_entry->is_file()) return false;
        if (is_setting(configs, new_entry->path)) return false;
        old_entries.push_back(*old_entry);
        new_entries.push_back(*new_entry);
    }
    return std::ranges::all_of(configs, [&](const Config& config) {
        const auto read = [&](const Snapshot& snapshot, const std::vector<Entry>& entries) {
            std::vector<File> files = files_among(config, entries);
            store.fill(files, snapshot, Lexicon(config), config.root);
            return files;
        };
        return std::ranges::equal(read(before, old_entries), read(after, new_entries), same_meaning, &File::facts,
                                  &File::facts);
    });
}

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
