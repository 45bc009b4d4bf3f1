#include "rules/findings.h"

#include <iterator>

#include "base/text.h"
#include "catalogue/catalogue.h"

namespace luria {

Finding& Findings::add_text(std::string_view rule, const At& at, std::string message) {
    const Rule* known = find_rule(rule);
    return found_.emplace_back(Finding{.rule = std::string(rule),
                                       .severity = known ? known->severity : Severity::warning,
                                       .path = std::string(at.path),
                                       .place = at.place,
                                       .subject = std::string(at.subject),
                                       .message = std::move(message)});
}

void Findings::add_all(Findings&& others) {
    std::ranges::move(others.found_, std::back_inserter(found_));
}

void mended_by(Finding& finding, std::string_view command) {
    finding.remedy = concat("run: luria-hook ", command);
    finding.fixable = true;
}

}  // namespace luria
