#include "report/json_text.h"
#include "report/report.h"

namespace luria {
namespace {

using Json = ReportJson;

Json or_null(uint32_t number) {
    return number == 0 ? Json() : Json(number);
}

Json json_of(const Finding& finding) {
    return {{"rule", finding.rule},
            {"severity", name_of(finding.severity)},
            {"path", finding.path},
            {"line", or_null(finding.place.line)},
            {"column", or_null(finding.place.column)},
            {"subject", finding.subject.empty() ? Json() : Json(finding.subject)},
            {"message", finding.message},
            {"remedy", finding.remedy},
            {"fixable", finding.fixable},
            {"fingerprint", finding.fingerprint()}};
}

}  // namespace

// One finding a line, which also spares building them all in memory.
std::string json_report(const Verdict& verdict) {
    std::string text = "{\"version\":1,\"findings\":[";
    for (const Finding& finding : verdict.findings) {
        append(text, &finding == verdict.findings.data() ? "\n" : ",\n", dumped(json_of(finding)));
    }
    const Json summary{{"errors", verdict.count(Severity::error)},
                       {"warnings", verdict.count(Severity::warning)},
                       {"old", verdict.old_errors + verdict.old_warnings},
                       {"unchecked", verdict.unchecked},
                       {"notes", verdict.notes}};
    return concat(text, "],\n\"summary\":", dumped(summary), "}\n");
}

}  // namespace luria
