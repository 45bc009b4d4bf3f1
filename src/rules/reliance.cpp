// Documents that others depend on, though they are undecided or retired.
#include "record/reliance.h"

#include <set>

#include "rules/relations.h"

namespace luria {
namespace {

void check_loads(const Record& record, int threshold, Findings& out) {
    const std::vector<uint32_t> dependents = count_dependents(record);
    for (const Document& document : record.documents()) {
        const size_t count = dependents[record.index_of(document)];
        if (std::cmp_less(count, threshold)) continue;
        out.add("load-bearing", at_field(document, "status", document.code), "{} is {}, and {} on it", document.code,
                document.status, count_of(count, "document depends", "documents depend"));
    }
}

void check_acknowledgements(const Evidence& evidence, Findings& out) {
    std::set<std::pair<const File*, const Document*>> reported;
    for (const Citation& citation : evidence.citations.doubtful) {
        const Document* dependent = citation.file->document;
        const Document* premise = citation.document;
        if (!citation.excused_for_good || !dependent || !premise || premise->undecided) continue;
        if (!relies_directly(evidence.record, *dependent, *premise)) continue;
        if (!reported.emplace(citation.file, premise).second) continue;
        out.add("unbounded-acknowledgements", {citation.file->path, citation.excuse, premise->code},
                "{} relies on {}, which is {}, and this `inactive-ok` never expires", dependent->code, premise->code,
                premise->status.empty() ? "not in force" : premise->status);
    }
}

}  // namespace

void check_reliance(const Evidence& evidence, Findings& out) {
    const Relations& relations = evidence.config().relations;
    if (relations.load_bearing > 0) check_loads(evidence.record, relations.load_bearing, out);
    if (!relations.reliance.empty()) check_acknowledgements(evidence, out);
}

}  // namespace luria
