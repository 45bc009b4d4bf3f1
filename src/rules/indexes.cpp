// Lists that people keep by hand.
#include <map>
#include <set>

#include "base/paths.h"
#include "config/plain.h"
#include "record/plain.h"
#include "record/targets.h"
#include "rules/checks.h"

namespace luria {
namespace {

Strings folders_with_own_index(const Config& config) {
    Strings folders = view_folders(config);
    folders.insert(folders.end(), config.unchecked_folders.begin(), config.unchecked_folders.end());
    for (const Scheme& scheme : config.schemes) folders.push_back(scheme.dir);
    for (const Journal& journal : config.journals) folders.push_back(journal.dir);
    return folders;
}

void check_docs_index(const Record& record, Findings& out) {
    const Config& config = record.config();
    const File* index = record.file(join_path(config.docs, index_name));
    if (!index || !must_link_pages(record, *index)) return;
    std::set<std::string, std::less<>> linked;
    std::string path;
    for (const Link& link : index->facts.links) {
        resolve_link(path, *index, link.target);
        linked.insert(path);
    }
    const Strings exempt = folders_with_own_index(config);
    for (const File& file : record.files()) {
        if (!is_below(file.path, config.docs) || &file == index || !ends_ignoring_case(file.path, ".md")) continue;
        const std::string_view folder = folder_of(file.path);
        if ((folder != config.docs && folder_of(folder) != config.docs) || has(exempt, folder) ||
            linked.contains(file.path))
            continue;
        const std::string_view name = inside(file.path, config.docs);
        out.add("docs-index", {file.path}, "{} does not link to this page", index->path).remedy =
            fmt::format("add [{}]({}) to {}", name, link_target(name), index->path);
    }
}

class HandKeptIndex {
public:
    HandKeptIndex(const Record& record, const File& index) : record_(record), index_(index) {
        for (const Scheme& scheme : schemes_in(record.config(), folder_of(index.path))) {
            for (const Document& document : record.documents(scheme)) {
                documents_.push_back(&document);
                by_name_.emplace(parse_plain_name(file_name(document.file->path))->stem, &document);
                if (!document.is_temporary()) by_number_.emplace(document.number, &document);
            }
        }
        for (const Listed& listed : index.facts.listed) read(listed);
    }

    void check(Findings& out) const {
        if (2 * entries_.size() < documents_.size()) return;
        std::set<std::string_view> listed_codes;
        for (const auto& [document, entry] : entries_) listed_codes.insert(document->code);
        for (const Document* document : documents_) {
            const auto entry = entries_.find(document);
            if (entry != entries_.end()) {
                check_claim(*document, entry->second, out);
            } else if (document->duplicate || !listed_codes.contains(document->code)) {  // a translation needs no entry
                const std::string link =
                    concat("[", document->code, "](", link_to_file(*document, index_.link_base), ")");
                out.add("index-entries", {index_.path, {}, document->code}, "the index lacks {} \"{}\"", document->code,
                        document->title)
                    .remedy = concat("add ", link, " to it, or have the table kept for you: luria-hook init");
            }
        }
    }

private:
    // A dead link with the right number is an entry all the same, and `broken-targets` speaks of it.
    void read(const Listed& listed) {
        int number = listed.is_number ? parse_number(listed.name).value_or(-1) : -1;
        if (!listed.is_number) {
            std::string path;
            resolve_link(path, index_, listed.name);
            if (is_relative_target(listed.name) && folder_of(path) != index_.link_base && record_.exists(path)) return;
            const std::string_view name = file_name(path);
            const std::string_view stem =
                name.substr(0, is_markdown(name) || name.ends_with(".html") ? name.rfind('.') : npos);
            if (const Document* document = look_up(by_name_, stem)) return add(document, listed);
            const auto parts =
                folder_of(path) == index_.link_base && !record_.exists(path) ? parse_plain_name(name) : std::nullopt;
            if (parts) number = parts->number;
        }
        const auto [first, last] = by_number_.equal_range(number);
        Listed each = listed;
        if (first != last && std::next(first) != last) each.claim = Force::unknown;
        for (auto found = first; found != last; ++found) add(found->second, each);
    }

    // Of several entries, the one that is right counts.
    void add(const Document* document, const Listed& listed) {
        Listed& kept = entries_.try_emplace(document, listed).first->second;
        if (kept.claim == Force::unknown || listed.claim == document->force) kept = listed;
    }

    void check_claim(const Document& document, const Listed& entry, Findings& out) const {
        if (entry.claim < Force::in_force || document.force < Force::in_force || entry.claim == document.force) return;
        out.add("index-entries", {index_.path, entry.place, document.code}, "the index has {} as {}, but it is {}",
                document.code, entry.claim == Force::retired ? "retired" : "in force", document.status)
            .remedy = "correct the entry, or the record's status";
    }

    const Record& record_;
    const File& index_;
    std::vector<const Document*> documents_;
    Lookup<const Document*> by_name_;
    std::multimap<int, const Document*> by_number_;
    std::map<const Document*, Listed> entries_;
};

}  // namespace

bool must_link_pages(const Record& record, const File& file) {
    const Config& config = record.config();
    return has(config.rules, "docs-index") && file.is_prose() && file.path == join_path(config.docs, index_name);
}

void check_indexes(const Evidence& evidence, Findings& out) {
    check_docs_index(evidence.record, out);
    for (const File& file : evidence.record.files()) {
        if (file.reading.keeps_listed && !file.facts.has_region(index_region))
            HandKeptIndex(evidence.record, file).check(out);
    }
}

}  // namespace luria
