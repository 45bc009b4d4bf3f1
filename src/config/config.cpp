#include "config/config.h"

#include "base/paths.h"

namespace luria {

const Scheme* Config::scheme(std::string_view prefix) const {
    const auto found = std::ranges::find(schemes, prefix, &Scheme::prefix);
    return found == schemes.end() ? nullptr : &*found;
}

const Scheme* Config::scheme_like(std::string_view prefix) const {
    const auto found =
        std::ranges::find_if(schemes, [&](const Scheme& each) { return equal_ignoring_case(each.prefix, prefix); });
    return found == schemes.end() ? nullptr : &*found;
}

const Remote* Config::remote(std::string_view prefix) const {
    const auto found = std::ranges::find(remotes, prefix, &Remote::prefix);
    return found == remotes.end() ? nullptr : &*found;
}

std::string Config::path(std::string_view relative) const {
    return join_path(root, relative);
}

std::vector<const Field*> Scheme::paged_fields() const {
    std::vector<const Field*> paged;
    if (const Field* first = field(axis)) paged.push_back(first);
    for (const Field& other : fields) {
        if (other.vocabulary && other.name != axis) paged.push_back(&other);
    }
    return paged;
}

}  // namespace luria
