// The Markdown page that GitHub shows for a job.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "catalogue/finding.h"

namespace luria {

// What the summary shows of a document.
struct NamedDecision {
    std::string code;
    std::string path;
    std::string title;
    std::string status;
};

struct ChangedDecision {
    std::string_view change;  // "Adds", "Retires", …
    NamedDecision decision;
    std::string before;  // the title or status that it had
};

struct CitedDecision {
    NamedDecision decision;
    Strings citing_paths;
};

struct TouchedDecisions {
    std::vector<ChangedDecision> changed;
    std::vector<CitedDecision> cited;
};

struct SummaryOptions {
    // What a path is appended to, to link to the file; empty for no links.
    std::string file_url;
    // Why a base could not be fetched.
    std::string fetch_problem;
    // The page has at most this many bytes, if that leaves room for its first lines.
    size_t room = 0;
};

std::string step_summary(const Verdict& verdict, const TouchedDecisions& touched, const SummaryOptions& options);
std::string failure_summary(std::string_view cause);

}  // namespace luria
