// GitLab's Code Quality report.
#include "base/json.h"
#include "report/report.h"

namespace luria {

std::string gitlab_report(const Verdict& verdict) {
    // GitLab merges entries whose fingerprints are equal.
    const Strings fingerprints = unique_fingerprints(verdict);
    const auto entry = [&](const Finding& finding) {
        return OrderedJson{
            {"description", finding.message},
            {"check_name", finding.rule},
            {"severity", finding.severity == Severity::error ? "major" : "minor"},
            {"fingerprint", fingerprints[&finding - verdict.findings.data()]},
            {"location", {{"path", finding.path}, {"lines", {{"begin", std::max(finding.place.line, 1U)}}}}}};
    };
    return json_array(verdict.findings, entry) + "\n";
}

}  // namespace luria
