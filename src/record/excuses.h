#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "scan/facts.h"

namespace luria {

// The sites in one file that still need an excuse. Directives claim them in file order, so a site is credited to the
// first one that can excuse it, and the work is n log n however many of each there are.
class OpenSites {
public:
    // `key` is what a directive must name, and `id` is the caller's own.
    void add(std::string_view key, uint32_t line, size_t id) { sites_.emplace(std::pair(key, line), id); }

    // Whether the directive covers a site with that key.
    [[nodiscard]] bool any(std::string_view key, const Directive& directive) const {
        const auto first = first_covered(key, directive);
        return is_covered(first, key, directive);
    }

    // Removes the sites with that key which the directive covers, and gives their ids.
    std::vector<size_t> claim(std::string_view key, const Directive& directive) {
        std::vector<size_t> ids;
        for (auto site = first_covered(key, directive); is_covered(site, key, directive); site = sites_.erase(site)) {
            ids.push_back(site->second);
        }
        return ids;
    }

private:
    using Sites = std::multimap<std::pair<std::string_view, uint32_t>, size_t>;

    [[nodiscard]] Sites::const_iterator first_covered(std::string_view key, const Directive& directive) const {
        return sites_.lower_bound({key, directive.first.line});
    }
    [[nodiscard]] bool is_covered(Sites::const_iterator site, std::string_view key, const Directive& directive) const {
        return site != sites_.end() && site->first.first == key && directive.covers(site->first.second);
    }

    Sites sites_;
};

}  // namespace luria
