// Identifiers such as `arxiv: 1706.03762`, against the titles that the lock file has for them.
#include "rules/excusal.h"
#include "rules/relations.h"
#include "rules/titles.h"

namespace luria {
namespace {

constexpr std::string_view source_ok = "source-ok";

struct SourceField {
    std::string name;
    const Remote* remote;
};

void check_source(const Document& document, const SourceField& source, Findings& excusable, Findings& out) {
    const auto written = document.facts().field(source.name);
    if (!written || written->shape != Shape::scalar || written->values.empty()) return;
    const std::string_view identifier = written->values.front();
    const At at{document.file->path, written->place, identifier};
    const auto locked = source.remote->locked_titles.find(identifier);
    if (locked == source.remote->locked_titles.end()) {
        Finding& unchecked =
            out.add("source-unchecked", at, "the lock file has no title for {} {}", source.name, identifier);
        // Nobody can tell yet whether an excuse is needed, so one that is there must not be called idle.
        excusable.add(unchecked);
    } else if (locked->second.absent || !is_same_title(locked->second.title, document.title)) {
        excusable
            .add("source-mismatch", at, "{} {} {}", source.name, identifier,
                 locked->second.absent ? "names no work" : concat("is \"", collapse_spaces(locked->second.title), "\""))
            .remedy = fmt::format("correct it or the title, or keep it with this line above it: # {}: {} — reason",
                                  source_ok, identifier);
    }
}

// `ARXIV-1706.03762` names the same as `1706.03762`.
std::string identifier_in(std::string_view typed, const std::vector<SourceField>& sources) {
    for (const SourceField& source : sources) {
        const std::string start = source.remote->prefix + source.remote->delim;
        if (typed.starts_with(start)) return std::string(typed.substr(start.size()));
    }
    return std::string(typed);
}

}  // namespace

void check_sources(const Evidence& evidence, Findings& out) {
    std::vector<SourceField> sources;
    for (const Remote& remote : evidence.config().remotes) {
        if (remote.is_source) sources.push_back({lower(remote.prefix), &remote});
    }
    Findings settled;
    for (const File& file : evidence.record.files()) {
        const bool has_sources = file.document && !sources.empty();
        if (!has_sources && !may_hold_directive(file, source_ok)) continue;
        Excusal excusal(evidence, file, source_ok);
        for (const SourceField& source : sources) {
            if (has_sources) check_source(*file.document, source, excusal, out);
        }
        excusal.settle(settled, [&](std::string_view typed) { return identifier_in(typed, sources); });
    }
    for (Finding& finding : settled.take()) {
        if (finding.rule != "source-unchecked") out.add(std::move(finding));
    }
}

}  // namespace luria
