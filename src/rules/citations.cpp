// Citations of what is not in force, or of nothing.
#include "base/paths.h"
#include "rules/checks.h"
#include "rules/excusal.h"

namespace luria {
namespace {

std::string way_to_keep(const Citation& citation) {
    return fmt::format("keep it: luria-hook ack {} --reason \"…\" {}", shell_quoted(citation.code),
                       shell_quoted(citation.file->path));
}

// What to say of a document, worked out once for all its citations.
struct Retirement {
    std::string message;
    std::string advice;
};

Retirement retirement_of(const Record& record, const Document& document) {
    const std::string name = fmt::format("{} \"{}\"", document.code, document.title);
    const Strings successors = record.successors(document);
    if (successors.empty()) {
        return {document.status.empty() ? name + " has no status" : concat(name, " is ", document.status),
                "cite what is in force, or "};
    }
    const std::string heirs = join(successors, ", ");
    return {fmt::format("{} was {} by {}", name, lower(document.status), heirs), concat("cite ", heirs, ", or ")};
}

}  // namespace

void check_citations(const Evidence& evidence, Findings& out) {
    std::map<const Document*, Retirement> retirements;
    for (const Citation& citation : evidence.citations.doubtful) {
        if (citation.excused) continue;
        const At at{citation.file->path, citation.place, citation.code};
        if (citation.standing == Standing::retired) {
            auto [known, added] = retirements.try_emplace(citation.document);
            if (added) known->second = retirement_of(evidence.record, *citation.document);
            out.add("retired-citations", at, "{}", known->second.message).remedy =
                known->second.advice + way_to_keep(citation);
        } else {
            const bool is_foreign = citation.standing == Standing::foreign_temporary;
            const std::string_view lack = evidence.record.remote_of(citation.code) ? "has no URL" : "names no document";
            out.add(is_foreign ? "foreign-temp-codes" : "unresolved-codes", at, "{} {}", citation.code, lack).remedy =
                "correct it, or " + way_to_keep(citation);
        }
    }
    for (const StaleDirective& stale : evidence.citations.stale)
        report_stale(*stale.file, stale.directive, stale.cause, stale.idle, out);
}

}  // namespace luria
