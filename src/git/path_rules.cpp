#include "git/path_rules.h"

#include "base/paths.h"
#include "git/patterns.h"

namespace luria {
namespace {

Bytes file_in(const Snapshot& snapshot, std::string_view folder, std::string_view name) {
    return snapshot.read_path(join_path(folder, name)).value_or(Bytes());
}

PatternFiles ignore_files(const Snapshot& snapshot) {
    return PatternFiles([&snapshot](std::string_view folder) {
        return parse_ignore_file(file_in(snapshot, folder, ".gitignore").view());
    });
}

// The top folder's is always loaded first.
PatternFiles attribute_files(const Snapshot& snapshot) {
    return PatternFiles([&snapshot, top = Bytes()](std::string_view folder) mutable {
        const Bytes own = file_in(snapshot, folder, ".gitattributes");
        if (folder.empty()) top = own;
        return own.view().empty() ? PathPatterns() : parse_attribute_file(own.view(), top.view());
    });
}

}  // namespace

struct PathRules::State {
    PatternFiles ignores;
    PatternFiles attributes;
};

PathRules::PathRules(const Snapshot& snapshot)
    : state_(std::make_unique<State>(State{ignore_files(snapshot), attribute_files(snapshot)})) {}

PathRules::~PathRules() = default;

bool PathRules::ignores(std::string_view path) {
    return state_->ignores.ignores(path, false);
}

bool PathRules::has_attribute(std::string_view path, std::string_view name) {
    return state_->attributes.sets(path, name);
}

}  // namespace luria
