#include "edit/faults.h"

#include "base/error.h"

namespace luria {

std::vector<Finding> ask_rules(const Record& record, const std::function<void(const Evidence&, Findings&)>& check) {
    const Pages none;
    const Anchors anchors(record, none);
    Findings out;
    check({record, none, record.citations(), anchors, now()}, out);
    std::vector<Finding> findings = out.take();
    std::erase_if(findings, [&](const Finding& finding) { return !has(record.config().rules, finding.rule); });
    return findings;
}

std::vector<Finding> faults_of(const Record& record, const Document& document) {
    auto findings =
        ask_rules(record, [&](const Evidence& evidence, Findings& out) { check_document(evidence, document, out); });
    std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::error; });
    return findings;
}

const Document& document_at(const Record& record, std::string_view path) {
    const File* file = record.file(path);
    if (!file || !file->document) fail("{}: a file of that name would not be read as a document", path);
    return *file->document;
}

}  // namespace luria
