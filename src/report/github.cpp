// Workflow commands, which GitHub shows beside the lines of a pull request.
#include <fmt/core.h>

#include "base/paths.h"
#include "base/unicode.h"
#include "report/report.h"

namespace luria {
namespace {

// GitHub shows no more of one severity for a step, and no more of one message.
constexpr size_t max_annotations = 10;
constexpr size_t max_message_size = 4096;

std::string as_data(std::string_view text) {
    return printable(percent_escaped(cut_to(text, max_message_size), "%\r\n"));
}

std::string as_property(std::string_view text) {
    return printable(percent_escaped(text, "%\r\n:,"));
}

std::string annotation(const Finding& finding) {
    std::string properties = "file=" + as_property(finding.path);
    if (finding.place.line != 0) {
        properties += fmt::format(",line={}", finding.place.line);
        if (finding.place.column != 0) properties += fmt::format(",col={}", finding.place.column);
    }
    return fmt::format("::{} {},title={}::{}\n", name_of(finding.severity), properties, as_property(finding.rule),
                       as_data(with_remedy(finding)));
}

// Gives the annotations, and adds the findings that got none to `rest`.
std::string annotate(const Verdict& verdict, std::vector<Finding>* rest) {
    std::string text;
    size_t errors = 0;
    size_t warnings = 0;
    for (const Finding& finding : verdict.findings) {
        if (++(finding.severity == Severity::error ? errors : warnings) <= max_annotations) {
            text += annotation(finding);
        } else if (rest) {
            rest->push_back(finding);
        }
    }
    return text;
}

}  // namespace

std::string annotations(const Verdict& verdict) {
    return annotate(verdict, nullptr);
}

std::string failure_annotation(std::string_view cause) {
    return concat("::error title=luria-hook::", as_data(cause), "\n");
}

std::string github_report(const Verdict& verdict, const Style& style) {
    Verdict rest{.unchecked = verdict.unchecked, .notes = verdict.notes};
    const std::string text = annotate(verdict, &rest.findings);
    return text + text_report(rest, {.colour = style.colour, .quiet = style.quiet, .summary = false, .folds = false});
}

}  // namespace luria
