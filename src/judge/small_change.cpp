#include "judge/small_change.h"

#include <map>

#include "base/paths.h"
#include "base/pmap.h"
#include "record/targets.h"
#include "scan/versions.h"

namespace luria {
namespace {

struct ChangedFiles {
    std::vector<Entry> before;
    std::vector<Entry> after;
    Views come_or_gone;
};

// Markdown files and folders count by being there, so they may not come or go.
std::optional<ChangedFiles> changed_files(const std::vector<Config>& configs, const Snapshot& before,
                                          const Snapshot& after) {
    ChangedFiles changed;
    for (const auto& [old_entry, new_entry] : differences(before, after)) {
        const std::string_view path = (new_entry ? new_entry : old_entry)->path;
        if ((old_entry && !old_entry->is_file()) || (new_entry && !new_entry->is_file()) || is_setting(configs, path))
            return std::nullopt;
        if (old_entry) changed.before.push_back(*old_entry);
        if (new_entry) changed.after.push_back(*new_entry);
        if (old_entry && new_entry) continue;
        if (is_markdown(path) || (new_entry ? before : after).below(folder_of(path)).empty()) return std::nullopt;
        changed.come_or_gone.push_back(path);
    }
    return changed;
}

std::optional<SmallChange> as_small_change(const Config& config, const ChangedFiles& changed, const Snapshot& before,
                                           const Snapshot& after, FactStore& store) {
    const Lexicon lexicon(config);
    std::vector<File> old_files = files_among(config, changed.before);
    std::vector<File> new_files = files_among(config, changed.after);
    store.fill(old_files, before, lexicon, config.root);
    store.fill(new_files, after, lexicon, config.root);
    std::map<std::string_view, std::pair<const File*, const File*>> versions;
    for (const File& file : old_files) versions[file.path].first = &file;
    for (const File& file : new_files) versions[file.path].second = &file;

    SmallChange change{.come_or_gone = changed.come_or_gone};
    for (const auto& [path, both] : versions) {
        const auto [old_file, new_file] = both;
        const File& file = new_file ? *new_file : *old_file;
        if (!(old_file && new_file) && file.role != Role::source && file.role != Role::workflow) return std::nullopt;
        auto rewording = rewording_between(old_file ? old_file->facts : Facts(), new_file ? new_file->facts : Facts());
        if (!rewording) return std::nullopt;
        if (rewording->changes_anchors) change.with_other_anchors.push_back(path);
        if (!rewording->references.empty()) change.reworded.push_back({*file.entry, std::move(rewording->references)});
    }
    return change;
}

// Each file with only the mentions and links that came or went.
std::vector<File> excerpts_of(const Record& record, const SmallChange& change) {
    std::vector<File> excerpts;
    for (const SmallChange::Reworded& reworded : change.reworded) {
        for (File& file : select_files(record.config(), {&reworded.entry, 1})) {
            if (const File* whole = record.file(file.path)) file.document = whole->document;
            file.facts = unpack_facts(reworded.references);
            excerpts.push_back(file);
        }
    }
    return excerpts;
}

bool leads_to_any(std::span<const File> files, const Views& paths) {
    const auto leads_there = [&paths, path = std::string()](const File& file) mutable {
        const auto names_one = [&](std::string_view target) {
            // Nearly every link ends so, and none of `paths` does.
            if (target.ends_with(".md") && !file.facts.links_to_fragment) return false;
            resolve_link(path, file, target);
            return std::ranges::binary_search(paths, path);
        };
        return std::ranges::any_of(file.facts.links, names_one, &Link::target) ||
               std::ranges::any_of(file.facts.listed, names_one, &Listed::name);
    };
    return !paths.empty() && has(pmap(leads_there, files, {.items_per_thread = 1024}), true);
}

}  // namespace

std::optional<std::vector<SmallChange>> as_small_changes(const std::vector<Config>& configs, const Snapshot& before,
                                                         const Snapshot& after, FactStore& store) {
    const std::optional<ChangedFiles> changed = changed_files(configs, before, after);
    if (!changed) return std::nullopt;
    std::vector<SmallChange> changes;
    for (const Config& config : configs) {
        std::optional<SmallChange> change = as_small_change(config, *changed, before, after, store);
        if (!change) return std::nullopt;
        changes.push_back(std::move(*change));
    }
    return changes;
}

bool may_matter(const Record& record, const SmallChange& change, const Terms& terms) {
    const std::vector<File> excerpts = excerpts_of(record, change);
    // A link that went is in an excerpt, but no longer in the record.
    const Strings more_targets = fragment_targets_of(record, excerpts);
    const auto is_pointed_into = [&](std::string_view path) {
        return path == record.config().principles || std::ranges::binary_search(record.fragment_targets(), path) ||
               std::ranges::binary_search(more_targets, path);
    };
    return std::ranges::any_of(change.with_other_anchors, is_pointed_into) ||
           std::ranges::any_of(excerpts, [&](const File& excerpt) { return may_matter(record, excerpt, terms); }) ||
           leads_to_any(excerpts, change.come_or_gone) || leads_to_any(record.files(), change.come_or_gone);
}

}  // namespace luria
