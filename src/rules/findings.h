// Where rules put what they find. Severity and the usual remedy come from the catalogue.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catalogue/finding.h"

namespace luria {

// Where a finding is, and what it is about.
struct At {
    std::string_view path;
    Place place;
    std::string_view subject;
};

class Findings {
public:
    // The result stays valid until the next call. A message never holds a line number, since it would not survive
    // the edits that `same_meaning` lets pass.
    template <class... Args>
    Finding& add(std::string_view rule, const At& at, fmt::format_string<Args...> message, Args&&... args) {
        return add_text(rule, at, fmt::format(message, std::forward<Args>(args)...));
    }

    void add(Finding finding) { found_.push_back(std::move(finding)); }
    void add_all(Findings&& others);
    [[nodiscard]] std::vector<Finding> take() { return std::move(found_); }

private:
    Finding& add_text(std::string_view rule, const At& at, std::string message);

    std::vector<Finding> found_;
};

// Says that `luria-hook COMMAND`, and so `luria-hook repair`, mends the finding.
void mended_by(Finding& finding, std::string_view command);

}  // namespace luria
