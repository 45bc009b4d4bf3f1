// What people type to name a file or a document.
#pragma once

#include <string>
#include <string_view>

#include "cli/session.h"

namespace luria {

struct NamedDocument {
    const Record& record;
    const Document& document;
};

// By path, code in any case, alias, former code or, where that is unambiguous, number. Throws, with the nearest code,
// unless exactly one document is meant.
NamedDocument named_document(Session& session, const Records& records, std::string_view typed);
// The canonical code that `typed` stands for in this record, whether or not it names a document; or empty.
std::string named_code(const Record& record, std::string_view typed);
[[noreturn]] void fail_for_unknown(const Records& records, std::string_view typed);

// Text for one line of a file. Throws if it is empty, or holds control characters or bytes that are not UTF-8.
std::string one_line(std::string_view typed, std::string_view what);

// Nothing if there is no such file or folder.
std::optional<std::string> find_path(Session& session, const Snapshot& snapshot, std::string_view typed);
// A path that the user typed. Findings name paths from the repository's root, so that is tried second.
std::string existing_path(Session& session, const Snapshot& snapshot, std::string_view typed);

// The files and folders that a command was limited to.
class PathFilter {
public:
    PathFilter(Session& session, const Snapshot& snapshot, const Strings& typed);
    bool operator()(std::string_view path) const;

private:
    Strings paths_;
};

}  // namespace luria
