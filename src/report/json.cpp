#include "base/json.h"

#include "report/report.h"

namespace luria {
namespace {

OrderedJson number_or_null(uint32_t number) {
    return number == 0 ? OrderedJson() : OrderedJson(number);
}

OrderedJson json_of(const Finding& finding) {
    return {{"rule", finding.rule},
            {"severity", name_of(finding.severity)},
            {"path", finding.path},
            {"line", number_or_null(finding.place.line)},
            {"column", number_or_null(finding.place.column)},
            {"subject", or_null(finding.subject)},
            {"message", finding.message},
            {"remedy", finding.remedy},
            {"fixable", finding.fixable},
            {"fingerprint", finding.fingerprint()}};
}

}  // namespace

std::string json_report(const Verdict& verdict) {
    const OrderedJson summary{{"errors", verdict.count(Severity::error)},
                              {"warnings", verdict.count(Severity::warning)},
                              {"old", verdict.old_errors + verdict.old_warnings},
                              {"unchecked", verdict.unchecked},
                              {"notes", verdict.notes}};
    return concat(R"({"version":1,"findings":)", json_array(verdict.findings, json_of),
                  ",\n\"summary\":", dumped(summary), "}\n");
}

}  // namespace luria
