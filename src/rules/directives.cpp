// Directives that are wrong in themselves. Whether one is of any use is for the rule that it excuses to say.
#include "rules/checks.h"
#include "rules/excusal.h"

namespace luria {
namespace {

void check_form(const File& file, const Directive& directive, Findings& out) {
    if (directive.name == "unlinted" && directive.scope != Scope::file) {
        report_stale(file, directive, "it only works as `unlinted-file:`", {}, out);
    }
    if (directive.name != "unexempt") return;
    for (const std::string_view region : directive.arguments) {
        if (region == "codeblock" || region == "inline-code") continue;
        report_stale(file, directive, concat("it takes `codeblock` and `inline-code`, not `", region, "`"), {}, out);
        return;
    }
}

void check_expiry(const Evidence& evidence, const File& file, const Directive& directive, Findings& out) {
    if (!parse_moment(directive.until)) {
        report_stale(file, directive, "`until` needs a date, as in `until 2027-06-30`", {}, out);
    } else if (has_expired(directive, evidence.today)) {
        out.add("expired-directives", {file.path, directive.place, directive.name}, "`{}` held until {}",
                directive.name, directive.until)
            .identity = join(directive.arguments, " ");
    }
}

}  // namespace

void check_directives(const Evidence& evidence, const File& file, Findings& out) {
    if (!file.is_prose() && !file.citing) return;
    for (const Directive& directive : file.facts.directives) {
        if (file.is_prose()) check_form(file, directive, out);
        if (directive.expires) check_expiry(evidence, file, directive, out);
    }
    if (file.citing && file.facts.unlinted.line != 0) {
        out.add("unlinted-files", {file.path, file.facts.unlinted}, "references in this file are not checked");
    }
}

}  // namespace luria
