#include "git/path_rules.h"

#include "base/paths.h"
#include "git/patterns.h"

namespace luria {
namespace {

PatternFiles files_named(const Snapshot& snapshot, std::string_view name, PathPatterns (*parse)(std::string_view)) {
    return PatternFiles([&snapshot, name, parse](std::string_view folder) {
        const std::optional<Bytes> text = snapshot.read_path(join_path(folder, name));
        return text ? parse(text->view()) : PathPatterns();
    });
}

}  // namespace

struct PathRules::State {
    PatternFiles ignores;
    PatternFiles attributes;
};

PathRules::PathRules(const Snapshot& snapshot)
    : state_(std::make_unique<State>(State{files_named(snapshot, ".gitignore", parse_ignore_file),
                                           files_named(snapshot, ".gitattributes", parse_attribute_file)})) {}

PathRules::~PathRules() = default;

bool PathRules::ignores(std::string_view path) {
    return state_->ignores.ignores(path, false);
}

bool PathRules::has_attribute(std::string_view path, std::string_view name) {
    return state_->attributes.sets(path, name);
}

}  // namespace luria
