// The anchors of every Markdown file that a link's `#fragment` points into. A generated page counts as it would be
// rendered, whatever is committed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "views/views.h"

namespace luria {

class Anchors {
public:
    using Kinds = std::map<std::string, AnchorKind, std::less<>>;

    Anchors(const Record& record, const Pages& views) : Anchors(record, views, record.fragment_targets()) {}
    // Of those files only. `paths` is sorted.
    Anchors(const Record& record, const Pages& views, const Strings& paths);

    // Null if nothing is known of that file.
    [[nodiscard]] const Kinds* of(std::string_view path) const;

private:
    std::map<std::string, std::optional<Kinds>, std::less<>> files_;
};

}  // namespace luria
