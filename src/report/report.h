// A verdict as bytes for standard output or a file.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "catalogue/finding.h"

namespace luria {

struct Style {
    bool colour = false;
    bool quiet = false;  // errors only, and no summary
    bool summary = true;
    bool folds = true;  // undecided documents share one line
};

Views format_names();
// `format` is one of those.
std::string report(const Verdict& verdict, std::string_view format, const Style& style);

std::string text_report(const Verdict& verdict, const Style& style);
std::string json_report(const Verdict& verdict);
// Annotations, then as text the findings for which GitHub has no room.
std::string github_report(const Verdict& verdict, const Style& style);
std::string sarif_report(const Verdict& verdict);
std::string gitlab_report(const Verdict& verdict);

// GitHub's workflow commands for the first findings of each severity, and for a failure to judge.
std::string annotations(const Verdict& verdict);
std::string failure_annotation(std::string_view cause);

// The message, and the remedy on a second line.
std::string with_remedy(const Finding& finding);
// One for each finding. Those of equal findings are told apart by their order.
Strings unique_fingerprints(const Verdict& verdict);

}  // namespace luria
