// GitLab's Code Quality report.
#include "report/json_text.h"
#include "report/report.h"

namespace luria {

std::string gitlab_report(const Verdict& verdict) {
    // GitLab merges entries whose fingerprints are equal.
    const Strings fingerprints = unique_fingerprints(verdict);
    std::string text = "[";
    for (size_t at = 0; at < verdict.findings.size(); ++at) {
        const Finding& finding = verdict.findings[at];
        const ReportJson entry{
            {"description", finding.message},
            {"check_name", finding.rule},
            {"severity", finding.severity == Severity::error ? "major" : "minor"},
            {"fingerprint", fingerprints[at]},
            {"location", {{"path", finding.path}, {"lines", {{"begin", std::max(finding.place.line, 1U)}}}}}};
        append(text, at == 0 ? "\n" : ",\n", dumped(entry));
    }
    return text + "]\n";
}

}  // namespace luria
