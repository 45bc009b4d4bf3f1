#include "base/paths.h"
#include "rules/checks.h"

namespace luria {

void check_entry(const Evidence& evidence, const File& entry, Findings& out) {
    if (evidence.config().conventions.rich_directives && !check_header(evidence, entry, out)) return;
    const auto at = [&](std::string_view subject, std::string_view field) {
        return At{entry.path, place_of(entry, field), subject};
    };
    const std::string_view written = entry.facts.value("created");
    const auto created = parse_moment(written);
    if (!created) {
        std::string cause =
            written.empty() ? "`created` is missing" : concat("`created` is no date and time: ", written);
        if (entry.facts.header == Header::unreadable)
            cause = concat("the frontmatter cannot be read: ", entry.facts.header_problem);
        Finding& finding = out.add("journal-entries", at("created", "created"), "{}", cause);
        finding.remedy = "write it as `created: 2026-01-31T09:30:00`";
        if (written.empty() && entry.facts.header == Header::read && time_in_path(entry)) mended_by(finding, "repair");
        return;
    }
    if (const std::string path = entry_path(*entry.journal, *created); path != entry.path) {
        out.add("journal-entries", at("path", "created"), "an entry of that time belongs at {}", path).remedy =
            fmt::format("mkdir -p {} && git mv {} {}", shell_quoted(folder_of(path)), shell_quoted(entry.path),
                        shell_quoted(path));
    }
    if (entry.facts.value("title").empty())
        out.add("journal-entries", at("title", "title"), "`title` is missing").remedy = "give the entry a title";
}

}  // namespace luria
