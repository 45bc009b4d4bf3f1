#include "rules/excusal.h"

#include "record/excuses.h"

namespace luria {

void Excusal::settle(Findings& out, const std::function<std::string(std::string_view)>& subject_of) {
    std::vector<Finding> findings = take();
    std::vector<bool> excused(findings.size());
    if (const std::vector<Directive> directives = evidence_.directives(file_, directive_); !directives.empty()) {
        OpenSites open;
        for (size_t id = 0; id < findings.size(); ++id) open.add(findings[id].subject, findings[id].place.line, id);
        for (const Directive& directive : directives) {
            Views idle;
            for (const std::string_view typed : directive.arguments) {
                const std::vector<size_t> ids =
                    open.claim(subject_of ? subject_of(typed) : std::string(typed), directive);
                for (const size_t id : ids) excused[id] = true;
                if (ids.empty()) idle.push_back(typed);
            }
            if (!idle.empty())
                report_stale(file_, directive, concat("nothing here needs it for ", join(idle, ", ")), idle, out);
        }
    }
    for (size_t id = 0; id < findings.size(); ++id) {
        if (!excused[id]) out.add(std::move(findings[id]));
    }
}

void report_stale(const File& file, const Directive& directive, std::string_view cause, const Views& idle,
                  Findings& out) {
    Finding& finding = out.add("stale-directives", {file.path, directive.place, directive.name}, "`{}` is stale: {}",
                               directive.name, cause);
    finding.identity = join(directive.arguments, " ");
    finding.idle_arguments.assign(idle.begin(), idle.end());
    finding.remedy = idle.empty() ? "correct it or remove it" : "remove what is idle: luria-hook repair --prune";
}

}  // namespace luria
