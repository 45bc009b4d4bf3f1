#include "edit/spellings.h"

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/pmap.h"
#include "base/saving.h"
#include "edit/header.h"
#include "edit/links.h"
#include "edit/names.h"
#include "git/history.h"
#include "record/targets.h"
#include "scan/frontmatter.h"
#include "scan/keywords.h"

namespace luria {
namespace {

constexpr std::string_view temporary_mark = "-tmp";

struct Heir {
    std::string code;
    std::string anchor;
    std::string file;
};
// By temporary code, in lower case.
using Heirs = std::map<std::string, Heir, std::less<>>;

std::vector<Span> former_lists(std::string_view text) {
    if (!contains(text, "formerly")) return {};
    std::vector<Span> lists = find_keywords(text, false).former_lists;
    const Frontmatter header = read_frontmatter(text);
    if (const YamlField* field = named(header.fields, "formerly")) lists.push_back(field->span);
    return lists;
}

// The code may begin a file's name, be an anchor, or begin a heading's slug.
Splice respelling(std::string_view text, Span code, const Heir& heir) {
    const size_t name_end =
        skip(text, code.end, [](char c) { return is_word(c) || is_one_of(c, "-%") || !is_ascii(c); });
    if (starts_ignoring_case(text.substr(name_end), ".md")) return {{code.begin, name_end + 3}, link_target(heir.file)};
    if (!is_lower(text[code.begin])) return {code, heir.code};
    return {code, peek(text, code.end) == '-' ? lower(heir.code) : heir.anchor};
}

Splices respellings(std::string_view text, const Heirs& heirs, const Strings& prefixes) {
    constexpr size_t tail_size = std::string_view("-tmpk3x9a").size();
    Splices splices;
    for (size_t at = search(text, temporary_mark); at != npos; at = search(text, temporary_mark, at + 1)) {
        for (const std::string& prefix : prefixes) {
            const Span code{at - prefix.size(), at + tail_size};
            if (at < prefix.size() || is_word(peek(text, code.begin - 1)) || is_word(peek(text, code.end))) continue;
            const auto heir = heirs.find(lower(code.of(text)));
            if (heir != heirs.end()) splices.push_back(respelling(text, code, heir->second));
        }
    }
    if (splices.empty() || text.find('\0') != npos) return {};
    const std::vector<Span> kept = former_lists(text);
    std::erase_if(splices, [&](const Splice& splice) {
        return std::ranges::any_of(kept, [&](Span list) { return list.holds(splice.span.begin); });
    });
    return splices;
}

// `snapshot` holds what the plan does.
void respell(Plan& plan, const Snapshot& snapshot, const std::vector<const Entry*>& entries, const Heirs& heirs,
             const Strings& prefixes) {
    snapshot.prefetch(entries);
    const auto find = [&](const Entry* entry) {
        if (snapshot.size_of(*entry) > max_file_size) return Splices();
        return respellings(readable(snapshot.read(*entry)).view(), heirs, prefixes);
    };
    std::vector<Splices> found = pmap(find, entries, {.items_per_thread = 64});
    for (size_t at = 0; at < entries.size(); ++at) plan.splice(entries[at]->path, std::move(found[at]));
}

struct Numbered {
    const Document* document;
    int number;
    std::string path;
};

std::vector<Numbered> give_numbers(const Repository& repository, const Record& record) {
    std::vector<Numbered> numbered;
    for (const Scheme& scheme : record.config().schemes) {
        Strings paths;
        for (const Document& document : record.documents(scheme)) {
            if (!document.is_temporary()) continue;
            if (document.duplicate) {
                fail<Refusal>("{}: another file has the code {} too; rename one of them", document.file->path,
                              document.code);
            }
            paths.emplace_back(document.file->path);
        }
        if (paths.empty()) continue;
        int number = next_number(repository, record, scheme);
        for (const std::string& path : in_order_of_arrival(repository, std::move(paths))) {
            const Document& document = *record.file(path)->document;
            check_number(record, number);
            numbered.push_back({&document, number, renumbered_path(record, document, number)});
            ++number;
        }
    }
    return numbered;
}

}  // namespace

void concretize(Draft& draft, const Repository& repository, const Record& record) {
    const std::vector<Numbered> numbered = give_numbers(repository, record);
    if (numbered.empty()) return;
    Heirs heirs;
    Strings codes;
    for (const auto& [document, number, path] : numbered) {
        const std::string& prefix = document->scheme->prefix;
        const std::string code = numbered_code(prefix, number);
        heirs[lower(document->code)] = {code, fmt::format("{}-{}", lower(prefix), number),
                                        std::string(file_name(path))};
        draft.note(concat(document->code, " is now ", code));
        codes.push_back(code);
    }
    const SnapshotPtr snapshot = draft.snapshot();
    std::vector<const Entry*> entries;
    for (const Entry& entry : snapshot->entries()) {
        const File* file = record.file(entry.path);
        if (entry.is_file() && (!file || file->role != Role::page || file->facts.stamp != Stamp::ours))
            entries.push_back(&entry);
    }
    respell(draft, *snapshot, entries, heirs, record.lexicon().prefixes);
    for (const auto& [document, number, path] : numbered) {
        HeaderEditor header(draft, document->file->path);
        header.add("formerly", document->code);
        if (record.config().conventions.number_field) header.set("number", std::to_string(number));
        draft.move(document->file->path, path);
    }
    link_codes(draft, draft.refreshed(record), codes);
}

void update_old_spellings(Plan& plan, const Record& record) {
    Heirs heirs;
    for (const Document& document : record.documents()) {
        for (const std::string_view code : document.values("formerly")) {
            if (!contains(code, temporary_mark) || record.document(code)) continue;
            heirs.try_emplace(lower(code),
                              Heir{document.code, anchor_of(document), std::string(file_name(document.file->path))});
        }
    }
    if (heirs.empty()) return;
    std::vector<const Entry*> entries;
    for (const File& file : record.files()) {
        if (contains(file.facts.mentions.bytes(), temporary_mark) ||
            contains(file.facts.links.bytes(), temporary_mark)) {
            entries.push_back(file.entry);
        }
    }
    respell(plan, record.snapshot(), entries, heirs, record.lexicon().prefixes);
}

}  // namespace luria
