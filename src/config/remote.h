// Another project's record, or any numbered thing on the web, that this record cites.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/regex.h"

namespace luria {

struct RemoteScheme {
    std::string url;
    std::string document;
    std::string anchor;
    std::string dir;
};

// What remotes.lock.json knows of one identifier of a source.
struct LockedTitle {
    std::string title;
    bool absent = false;
};

struct Remote {
    std::string prefix;
    std::string repo;
    std::string ref = "main";
    std::string dir = "record/decisions.d";  // in the other repository
    std::string url;
    std::string issue_url;  // for `PREFIX-#12`; empty if that links to nothing
    std::string delim = "-";
    std::optional<Regex> uid;
    std::map<std::string, RemoteScheme, std::less<>> schemes;

    // From the lock file: code to file name. Nothing if the file lacks this remote.
    std::optional<std::map<std::string, std::string, std::less<>>> locked_files;
    // Whether a frontmatter field named like the prefix holds an identifier whose title can be checked.
    bool is_source = false;
    std::map<std::string, LockedTitle, std::less<>> locked_titles;

    // `tail` follows the prefix and delimiter, in its canonical form: `ADR-002`, or a uid. Empty if there is no URL.
    [[nodiscard]] std::string url_of(std::string_view tail) const;
};

}  // namespace luria
