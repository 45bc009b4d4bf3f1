// The patterns of git's ignore and attribute files (gitignore, gitattributes).
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/glob.h"
#include "base/lookup.h"

namespace luria {

struct PathPattern {
    Glob glob;
    bool anchored;  // matches the path from its file's folder, and not just the last name
    bool folders_only;
    bool on;                // ignores, or sets the attribute
    std::string attribute;  // empty in an ignore file
};
using PathPatterns = std::vector<PathPattern>;

PathPatterns parse_ignore_file(std::string_view text);
// `top` is the file at the repository's top, the only one that can define macros.
PathPatterns parse_attribute_file(std::string_view text, std::string_view top = {});

// The pattern files of a tree of folders. The last matching line of the deepest file decides.
class PatternFiles {
public:
    // Gives the patterns in a folder. It is called at most once for each.
    using Load = std::function<PathPatterns(std::string_view folder)>;
    explicit PatternFiles(Load load) : load_(std::move(load)) {}

    bool sets(std::string_view path, std::string_view attribute);
    // Nothing below an ignored folder can be included again.
    bool ignores(std::string_view path, bool is_folder);

private:
    struct Folder {
        std::string path;
        PathPatterns patterns;
        const Folder* above;  // the nearest that has patterns
        bool ignored;
    };
    const Folder& folder(std::string_view path);
    static bool decide(const Folder& holder, std::string_view path, bool is_folder, std::string_view attribute);

    Load load_;
    std::deque<Folder> folders_;
    Lookup<const Folder*> by_path_;
};

}  // namespace luria
