#include "config/load.h"

#include "base/paths.h"
#include "catalogue/catalogue.h"
#include "config/lowering.h"
#include "config/plain.h"
#include "config/tree_cache.h"

namespace luria {
namespace {

constexpr std::string_view yaml_name = "luria.yaml";
constexpr std::string_view toml_name = "luria.toml";

// Keys may sit under `luria`, at the top, or both.
void unwrap(Node& tree, std::string_view file) {
    const Setting wrapper = Setting(tree, file).member("luria");
    if (!wrapper.is_written()) return;
    for (const Setting& inner : wrapper.members()) {
        if (inner.name() != "luria" && Setting(tree, file).member(inner.name()).is_written()) {
            inner.refuse("is also set outside `luria`");
        }
    }
    const auto at = std::ranges::find(tree.children, "luria", &Node::key);
    std::vector<Node> inner = std::move(at->children);
    tree.children.erase(at);
    std::ranges::move(inner, std::back_inserter(tree.children));
}

class Finder {
public:
    Finder(const Snapshot& snapshot, const TreeCache& cache) : snapshot_(snapshot), cache_(cache) {}

    // The config file in `folder`, or null.
    const Entry* config_in(std::string_view folder) {
        for (const std::string_view name : {yaml_name, toml_name}) {
            const Entry* entry = snapshot_.find(looked_for_.emplace_back(join_path(folder, name)));
            if (entry) return entry;
        }
        return nullptr;
    }

    const Entry* config_at_or_above(std::string_view folder) {
        for (;; folder = folder_of(folder)) {
            const Entry* entry = config_in(folder);
            if (entry || folder.empty()) return entry;
        }
    }

    std::vector<Config> records_below(std::string_view folder) {
        std::vector<Config> configs;
        for (const Entry& entry : snapshot_.below(folder)) {
            if (!entry.path.ends_with("/luria.yaml") && !entry.path.ends_with("/luria.toml")) continue;
            if (is_in_foreign_folder(inside(entry.path, folder))) continue;
            if (config_in(folder_of(entry.path)) == &entry) configs.push_back(load(entry));
        }
        return configs;
    }

    [[nodiscard]] Config load(const Entry& entry) const {
        const std::string_view file = entry.path;
        if (!entry.is_file()) fail("{}: a config must be a file, not a symlink or submodule", file);
        const Bytes bytes = snapshot_.read(entry);
        check_config_size(file, bytes);

        Config config{.root = std::string(folder_of(file)), .file = std::string(file), .inputs = looked_for_};
        const bool is_yaml = file_name(file) == yaml_name;
        Node tree =
            is_yaml ? parse_yaml_once(bytes.view(), file, config.warnings, cache_) : parse_toml(bytes.view(), file);
        unwrap(tree, file);
        const Setting top(tree, file);
        if (is_yaml) {
            lower_yaml({snapshot_, config, top, in_yaml});
        } else {
            lower_toml({snapshot_, config, top, in_toml});
        }
        top.warn_of_unknown_keys(config.warnings);
        return config;
    }

    // A record without a config file is an empty luria.toml, or else plain ADR folders.
    [[nodiscard]] std::vector<Config> default_record(const std::string& root) const {
        std::vector<Config> configs;
        if (snapshot_.below(join_path(root, default_decisions)).empty()) {
            if (auto plain = load_plain(snapshot_, root, looked_for_)) configs.push_back(std::move(*plain));
            return configs;
        }
        const Node nothing;
        Config& config = configs.emplace_back(Config{.root = root, .inputs = looked_for_});
        lower_toml({snapshot_, config, Setting(nothing, toml_name), in_toml});
        return configs;
    }

private:
    const Snapshot& snapshot_;
    const TreeCache& cache_;
    Strings looked_for_;
};

}  // namespace

std::vector<Config> load_configs(const Snapshot& snapshot, const RecordSearch& search, const TreeCache& cache) {
    Finder finder(snapshot, cache);
    std::vector<Config> configs;
    if (const Entry* entry =
            search.root ? finder.config_in(*search.root) : finder.config_at_or_above(search.current_folder)) {
        configs.push_back(finder.load(*entry));
    } else if (!search.root) {
        configs = finder.records_below(search.current_folder);
    }
    if (configs.empty()) return finder.default_record(search.root.value_or(""));
    return configs;
}

}  // namespace luria
