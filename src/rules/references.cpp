// Codes that should be links, or are linked or spelled wrongly.
#include "base/paths.h"
#include "record/targets.h"
#include "rules/checks.h"
#include "rules/excusal.h"

namespace luria {
namespace {

void check_wikilinks(const Record& record, const File& file, Findings& out) {
    for (const Wikilink& wikilink : file.facts.wikilinks) {
        const At at{file.path, wikilink.place, wikilink.text};
        if (destination_of(record, file, wikilink).target.empty()) {
            out.add("wikilinks", at, "[[{}]] names nothing that it could link to", wikilink.text).remedy =
                "correct it, or put it in backticks";
        } else {
            mended_by(out.add("wikilinks", at, "[[{}]] has not been turned into a link", wikilink.text), "link --fix");
        }
    }
}

void check_urls(const Evidence& evidence, const File& file, Findings& out) {
    Excusal excusal(evidence, file, "url-ok");
    for (const Mention& mention : file.facts.mentions) {
        if (mention.kind != CodeKind::remote || mention.context.empty()) continue;
        const std::string url = evidence.record.remote_url(mention.code);
        if (mention.context == url || mention.context == destination_of(evidence.record, file, mention).target)
            continue;
        excusal
            .add("hand-written-urls", {file.path, mention.place, mention.code}, "{} is linked to a URL of its own",
                 mention.code)
            .remedy = fmt::format("{}keep it with a comment `url-ok: {} — reason`",
                                  url.empty() ? "" : concat("link to ", url, ", or "), mention.code);
    }
    excusal.settle(out, [&](std::string_view typed) { return parse_code(typed, evidence.record.lexicon()).canonical; });
}

void check_temporary_codes(const Evidence& evidence, const File& file, Findings& out) {
    const Record& record = evidence.record;
    const bool is_workflow = is_workflow_file(record.config(), file.path);
    for (const Mention& mention : file.facts.mentions) {
        if (mention.kind != CodeKind::temporary) continue;
        const At at{file.path, mention.place, mention.code};
        if (is_workflow) out.add("workflow-temp-codes", at, "a workflow holds the temporary code {}", mention.code);
        const Document* heir = record.formerly(mention.code);
        if (!heir || file.role == Role::workflow || record.document(mention.code)) continue;
        mended_by(out.add("legacy-spellings", at, "{} is now {}", mention.code, heir->code), "repair");
    }
}

}  // namespace

void check_references(const Evidence& evidence, const File& file, Findings& out) {
    if (!file.is_prose() && !file.citing && file.role != Role::workflow) return;
    if (has(evidence.config().rules, "bare-references")) {
        for (const BareReference& bare : bare_references(evidence.record, file)) {
            mended_by(out.add("bare-references", {file.path, bare.mention.place, bare.mention.code}, "{} is not linked",
                              bare.mention.code),
                      "link --fix");
        }
    }
    check_wikilinks(evidence.record, file, out);
    if (file.citing && !evidence.config().remotes.empty()) check_urls(evidence, file, out);
    if (file.facts.has_temporary_code) check_temporary_codes(evidence, file, out);
    const bool is_bystander = evidence.config().conventions.adr_folders && !file.document && !file.reading.keeps_listed;
    if (file.facts.conflict.line != 0 && !is_bystander)
        out.add("conflict-markers", {file.path, file.facts.conflict}, "git's conflict markers are still in the file");
}

}  // namespace luria
