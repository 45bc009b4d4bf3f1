#include "edit/create.h"

#include <random>

#include "base/error.h"
#include "base/paths.h"
#include "base/placeholders.h"
#include "base/saving.h"
#include "config/plain.h"
#include "edit/contract.h"
#include "edit/faults.h"
#include "edit/kept_index.h"
#include "edit/links.h"
#include "edit/names.h"
#include "edit/plain_text.h"
#include "scan/frontmatter.h"

namespace luria {
namespace {

constexpr std::string_view document_form =
    "---\nstatus:\ntitle:\ndate:\n---\n\n# Title\n\n## Context\n\n## Decision\n\n## Consequences\n";
constexpr std::string_view entry_form = "---\ntitle:\ncreated:\n---\n\n";

// Advice in a comment above the frontmatter is for whoever opens the template, and would hide the frontmatter.
std::string form_in(const Plan& plan, std::string_view folder, std::string_view otherwise) {
    const std::string path = join_path(folder, template_name);
    std::string text = with_usual_saving(plan.find(path).value_or(std::string(otherwise)));
    if (const size_t end = text.find("-->"); without_bom(text).starts_with("<!--") && end != npos) {
        const size_t next = skip(text, end + 3, is_space);
        if (read_frontmatter(std::string_view(text).substr(next)).state != Header::absent) text.erase(0, next);
    }
    if (const Frontmatter header = read_frontmatter(text); header.state == Header::unreadable) {
        fail("{}:{}: the template's frontmatter cannot be read: {}", path, Lines(text).line_of(header.problem_at),
             header.problem);
    }
    return text;
}

Strings set_given(HeaderEditor& header, const NewText& given, const Scheme* scheme) {
    Strings names;
    for (const auto& [name, value] : given.fields) {
        const Field* field = scheme ? scheme->field(name) : nullptr;
        const bool repeats = has(names, name);
        const bool is_list = repeats || (field ? field->many : name == "tags");
        if (!repeats) header.set(name, is_list ? "" : value);
        if (is_list && !value.empty()) header.add(name, value);
        names.push_back(name);
    }
    return names;
}

std::string temporary_tail() {
    constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::random_device random;
    std::string tail = "tmp";
    for (int count = 0; count < 5; ++count) tail += characters[random() % characters.size()];
    return tail;
}

struct Identity {
    int number = -1;
    std::string code;
    std::string path;
};

Identity next_identity(const Repository& repository, const Record& record, const Scheme& scheme,
                       std::string_view title) {
    const Document* newest = newest_of(record, scheme);
    if (newest && newest->is_temporary()) {
        const bool has_dashes = contains(newest->date, "-");
        return {-1, "", new_path(record, scheme, replace_all(now().date(), "-", has_dashes ? "-" : ""), title)};
    }
    if (scheme.numbers_on_merge) {
        const std::string tail = temporary_tail();
        return {-1, concat(scheme.prefix, "-", tail), new_path(record, scheme, tail, title)};
    }
    const int number = next_number(repository, record, scheme);
    check_number(record, number);
    return {number, numbered_code(scheme.prefix, number),
            new_path(record, scheme, fmt::format("{:0{}}", number, padding_of(record, scheme)), title)};
}

void write_document(Plan& plan, const Record& record, const Scheme& scheme, const Identity& identity,
                    const NewText& given) {
    std::string text = replace_all(form_in(plan, scheme.dir, document_form), scheme.prefix + "-NNN", identity.code);
    const auto value_of = [&](const Placeholder& wanted) {
        return std::optional(wanted.name == "code" ? identity.code : given.title);
    };
    const std::string heading = "# " + fill(scheme.heading, value_of).value_or(given.title);
    const size_t body = read_frontmatter(text).body;
    const size_t first = text.substr(body).starts_with('#') ? body : std::min(text.find("\n#", body), npos - 1) + 1;
    if (first != npos && peek(text, first + 1) != '#') {
        text = spliced(text, {{{first, skip_back(text, line_end(text, first), is_space)}, heading}});
    } else {
        text.insert(body, concat(line_end_of(text), heading, line_end_of(text)));
    }
    plan.create(identity.path, std::move(text));

    HeaderEditor header(plan, identity.path);
    header.set("title", given.title);
    if (header.holds("date")) header.set("date", now().date());
    if (const Document* newest = newest_of(record, scheme);
        record.config().conventions.number_field && identity.number < 0) {
        header.erase("number");
    } else if (header.holds("number") || (newest && newest->facts().field("number"))) {
        header.set("number", identity.number < 0 ? "" : std::to_string(identity.number));
    }
    meet_contract(header, record, scheme, identity.code, set_given(header, given, &scheme));
}

// In a heading it could never become a link, so it is shown as code.
std::string with_wikilinks_quoted(std::string_view title) {
    Splices splices;
    for (size_t at = title.find("[["); at != npos; at = title.find("[[", at + 1)) {
        const size_t end = title.find("]]", at);
        const bool is_code = std::ranges::count(title.substr(0, at), '`') % 2 == 1;
        if (end != npos && !is_code) splices.push_back({{at, end + 2}, concat("`", slice(title, at, end + 2), "`")});
    }
    return spliced(title, std::move(splices));
}

void link_new_file(Draft& draft, const Record& record, const std::string& path) {
    link_files(draft, draft.refreshed(record), [&](std::string_view each) { return each == path; });
}

}  // namespace

std::string create_document(Draft& draft, const Repository& repository, const Record& record, const Scheme& scheme,
                            NewText given) {
    const Identity identity = next_identity(repository, record, scheme, given.title);
    const std::string& path = identity.path;
    if (record.config().conventions.adr_folders) {
        create_plain_record(draft, record, scheme, path, identity.number, given.title);
        if (!given.fields.empty()) {
            HeaderEditor header(draft, path);
            set_given(header, given, nullptr);
        }
        update_kept_index(draft, draft.refreshed(record), document_at(draft.refreshed(record), path));
        return path;
    }
    given.title = with_wikilinks_quoted(given.title);
    write_document(draft, record, scheme, identity, given);
    link_new_file(draft, record, path);
    link_codes(draft, draft.refreshed(record), {identity.code});
    const Record& now = draft.refreshed(record);
    for (const Finding& fault : faults_of(now, document_at(now, path)))
        draft.note(concat(path, ": still to do: ", fault.message));
    return path;
}

std::string create_entry(Draft& draft, const Record& record, const Journal& journal, const NewText& given) {
    // The time is an entry's name, so one written within the same second takes the next.
    Moment time = now();
    while (draft.find(entry_path(journal, time)) && time.time() != "23:59:59") {
        const int seconds = (time.hour * 60 + time.minute) * 60 + time.second + 1;
        time = {time.year, time.month, time.day, seconds / 3600, seconds / 60 % 60, seconds % 60};
    }
    std::string path = entry_path(journal, time);
    draft.create(path, form_in(draft, journal.dir, entry_form));
    HeaderEditor header(draft, path);
    header.set("title", given.title);
    header.set("created", concat(time.date(), "T", time.time()));
    set_given(header, given, nullptr);
    link_new_file(draft, record, path);
    return path;
}

std::string create_fragment(Draft& draft, const Record& record, const Fragments& fragments, const NewText& given) {
    const Moment time = now();
    const std::string slug = name_slug(given.title);
    const std::string stem = concat(replace_all(time.date(), "-", ""), "-", replace_all(time.time(), ":", ""),
                                    slug.empty() ? "" : "-", slug);
    std::string path = join_path(fragments.dir, stem + ".md");
    for (int count = 2; draft.find(path); ++count)
        path = join_path(fragments.dir, fmt::format("{}_{}.md", stem, count));
    draft.create(path, form_in(draft, fragments.dir, given.title.empty() ? "" : concat("- ", given.title, "\n")));
    link_new_file(draft, record, path);
    return path;
}

}  // namespace luria
