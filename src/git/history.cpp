#include "git/history.h"

#include <map>
#include <set>

#include "base/paths.h"
#include "git/trees.h"

namespace luria {
namespace {

// Looks into commits without listing them whole. Each tree is read once, however many commits share it.
class Past {
public:
    explicit Past(const Repository& repository)
        : repository_(repository), cut_off_(read_file(repository.common_folder() + "/shallow").value_or("")) {}

    using Items = Lookup<TreeItem>;

    // Empty if the commit has no such folder. Equal folders give the same object.
    const Items& folder(const std::string& commit, std::string_view path) {
        const Items* items = &tree(tree_of_commit(repository_.source(), commit));
        for (const std::string_view name : split(path, "/")) {
            const TreeItem item = look_up(*items, name);
            if (!is_tree_mode(item.mode)) return nothing_;
            items = &tree(std::string(item.id));
        }
        return *items;
    }

    bool holds(const std::string& commit, std::string_view path) {
        return folder(commit, folder_of(path)).contains(file_name(path));
    }

    [[nodiscard]] Strings parents(const std::string& commit) const {
        return contains(cut_off_, commit) ? Strings() : repository_.parents(commit);
    }

    // Keeps a long walk's memory in bounds. It ends the life of every Items.
    void trim() {
        constexpr size_t most_items = 1'000'000;
        if (items_ < most_items) return;
        trees_.clear();
        items_ = 0;
    }

private:
    const Items& tree(const std::string& id) {
        const auto [place, is_new] = trees_.try_emplace(id);
        auto& [bytes, items] = place->second;
        if (!is_new) return items;
        bytes = repository_.source().object(id, "a folder");
        for (std::string_view rest = bytes.view(); !rest.empty(); ++items_) {
            const TreeItem item = take_tree_item(rest, id.size(), "a commit");
            items.emplace(item.name, item);
        }
        return items;
    }

    const Repository& repository_;
    std::string cut_off_;
    std::map<std::string, std::pair<Bytes, Items>> trees_;
    size_t items_ = 0;
    Items nothing_;
};

Lookup<bool> lines_in(const std::optional<Bytes>& file) {
    Lookup<bool> lines;
    for (std::string_view rest = file ? without_bom(file->view()) : ""; !rest.empty();) lines[take_line(rest)] = true;
    return lines;
}

}  // namespace

Strings names_on_branches(const Repository& repository, std::string_view folder) {
    Past past(repository);
    std::set<const Past::Items*> seen;
    Lookup<bool> names;
    for (const std::string& tip : repository.source().branch_tips()) {
        const Past::Items& items = past.folder(tip, folder);
        if (!seen.insert(&items).second) continue;
        for (const auto& [name, item] : items) names[name] = true;
    }
    Strings sorted;
    for (const auto& [name, present] : names) sorted.emplace_back(name);
    std::ranges::sort(sorted);
    return sorted;
}

Strings in_order_of_arrival(const Repository& repository, Strings paths) {
    Past past(repository);
    // For each path, how many commits in a row hold it, counted from HEAD.
    std::map<std::string, size_t, std::less<>> ages;
    std::map<std::string_view, Views> waiting;
    for (const std::string& path : paths) waiting[folder_of(path)].emplace_back(path);
    size_t age = 0;
    for (auto commit = repository.resolve("HEAD"); commit && !waiting.empty(); ++age) {
        for (auto& [folder, held] : waiting) {
            const Past::Items& items = past.folder(*commit, folder);
            std::erase_if(held, [&](std::string_view path) {
                if (items.contains(file_name(path))) return false;
                ages.emplace(path, age);
                return true;
            });
        }
        std::erase_if(waiting, [](const auto& folder) { return folder.second.empty(); });
        past.trim();
        const Strings parents = past.parents(*commit);
        commit = parents.empty() ? std::nullopt : std::optional(parents.front());
    }
    for (const std::string& path : paths) ages.emplace(path, age);
    std::ranges::stable_sort(paths, std::greater(), [&](const std::string& path) { return ages.at(path); });
    return paths;
}

std::optional<AddedTwice> added_on_both_sides(const Repository& repository, const std::string& path) {
    Strings incoming = repository.merge_heads();
    for (const char* name : {"REBASE_HEAD", "CHERRY_PICK_HEAD"}) {
        const std::string id(trim(read_file(concat(repository.git_folder(), "/", name)).value_or("")));
        if (!id.empty()) incoming.push_back(id);
    }
    if (incoming.empty() || !has(repository.staged().unmerged, path)) return std::nullopt;
    // Stage 1 is the common ancestor's file.
    const std::string stages =
        repository.source().must({"ls-files", "--unmerged", "--", path}, {}, {{"GIT_LITERAL_PATHSPECS", "1"}});
    if (contains(stages, " 1\t") || !contains(stages, " 2\t") || !contains(stages, " 3\t")) return std::nullopt;
    AddedTwice sides{repository.commit("HEAD"), repository.commit(incoming.front())};
    const Entry* theirs = sides.newcomer->find_file(path);
    if (!theirs || !sides.holder->find_file(path)) return std::nullopt;
    for (const char* branch : {"origin/HEAD", "origin/main", "origin/master", "main", "master"}) {
        if (!repository.resolve(branch)) continue;
        const SnapshotPtr published = repository.commit(branch, sides.holder);
        const Entry* entry = published->find_file(path);
        if (!entry) continue;
        if (entry->id == theirs->id) std::swap(sides.holder, sides.newcomer);
        break;
    }
    return sides;
}

OwnLines::OwnLines(const Repository& repository, std::string_view document, const Strings& rivals) {
    Past past(repository);
    const auto has_document = [&](const std::string& commit) { return past.holds(commit, document); };
    const auto has_rival = [&](const std::string& commit) {
        return std::ranges::any_of(rivals, [&](const std::string& rival) { return past.holds(commit, rival); });
    };
    // The work tree counts as a commit with no id.
    std::string meeting;
    Strings parents = repository.merge_heads();
    if (const auto head = repository.resolve("HEAD")) parents.insert(parents.begin(), *head);
    for (;; past.trim()) {
        const auto both = std::ranges::find_if(parents, [&](auto& id) { return has_document(id) && has_rival(id); });
        if (both == parents.end()) break;
        meeting = *both;
        parents = past.parents(meeting);
    }
    const auto own = std::ranges::find_if(parents, has_document);
    const auto other = std::ranges::find_if(parents, has_rival);
    if (other != parents.end()) other_ = repository.commit(*other);
    if (own != parents.end()) {
        own_ = repository.commit(*own, other_);
    } else if (other_ && !meeting.empty()) {
        own_ = repository.commit(meeting, other_);
    } else {
        uncommitted_ = other_ != nullptr;
    }
}

std::vector<bool> OwnLines::of(std::string_view path, std::string_view text) const {
    const std::optional<Bytes> own_file = own_ ? own_->read_path(path) : std::nullopt;
    const std::optional<Bytes> other_file = other_ ? other_->read_path(path) : std::nullopt;
    const Lookup<bool> own = lines_in(own_file);
    const Lookup<bool> other = lines_in(other_file);
    std::vector<bool> owned;
    for (text = without_bom(text); !text.empty();) {
        const std::string_view line = take_line(text);
        owned.push_back((uncommitted_ || own.contains(line)) && !other.contains(line));
    }
    return owned;
}

}  // namespace luria
