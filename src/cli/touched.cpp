#include "cli/touched.h"

#include <map>
#include <set>

namespace luria {
namespace {

NamedDecision name_of(const Document& document) {
    return {document.code, std::string(document.file->path), std::string(document.title), std::string(document.status)};
}

// The document that `document` was or becomes in `other`: the one in its file, or else the one with its code, unless
// that one's file is in `own` too, and so a rival for the number.
const Document* counterpart(const Document& document, const Record& own, const Record* other) {
    if (!other) return nullptr;
    if (const File* same = other->file(document.file->path); same && same->document) return same->document;
    const Document* namesake = other->document(document.code);
    return namesake && !own.file(namesake->file->path) ? namesake : nullptr;
}

const Record* at_root_of(const Record& record, const Records& records) {
    const auto found = std::ranges::find(records, record.config().root, [](auto& one) { return one->config().root; });
    return found == records.end() ? nullptr : found->get();
}

void add_changes(const Record& record, const Record* before, std::vector<ChangedDecision>& out) {
    for (const Document& document : record.documents()) {
        const Document* old = counterpart(document, record, before);
        if (!old) {
            out.push_back({"Adds", name_of(document)});
            continue;
        }
        if (old->status != document.status) {
            const bool retires = document.is_retired() && !old->is_retired();
            out.push_back({retires ? "Retires" : "Changes the status of", name_of(document), std::string(old->status)});
        }
        if (old->title != document.title) out.push_back({"Retitles", name_of(document), std::string(old->title)});
    }
}

void add_deletions(const Record& before, const Record* after, std::vector<ChangedDecision>& out) {
    for (const Document& old : before.documents()) {
        if (!counterpart(old, before, after))
            out.push_back({"Deletes", {.code = old.code, .title = std::string(old.title)}});
    }
}

void add_citations(const Record& record, const std::set<std::string_view>& changed, std::vector<CitedDecision>& out) {
    // Documents lie in one array, so their addresses are in the record's order.
    std::map<const Document*, Strings> citing;
    for (const File& file : record.files()) {
        if (!changed.contains(file.path)) continue;
        each_citation(record, file, [&](const Mention& /*mention*/, const Document* cited) {
            if (!cited) return;
            Strings& paths = citing[cited];
            if (paths.empty() || paths.back() != file.path) paths.emplace_back(file.path);
        });
    }
    for (auto& [document, paths] : citing) out.push_back({name_of(*document), std::move(paths)});
}

bool may_change_documents(const Difference& difference, const Records& records) {
    if (!difference.after || !difference.after->is_file()) return true;
    return std::ranges::any_of(records, [path = difference.after->path](const auto& record) {
        const File* file = record->file(path);
        return (file && file->document) || has(record->config().inputs, path);
    });
}

}  // namespace

TouchedDecisions touched_decisions(const Snapshot& base, const std::function<Records()>& read_base,
                                   const Records& after) {
    TouchedDecisions touched;
    if (after.empty()) return touched;
    std::set<std::string_view> changed;
    bool needs_base = false;
    for (const Difference& difference : differences(base, after.front()->snapshot())) {
        if (difference.after) changed.insert(difference.after->path);
        needs_base = needs_base || may_change_documents(difference, after);
    }
    for (const auto& record : after) add_citations(*record, changed, touched.cited);
    if (!needs_base) return touched;
    const Records before = read_base();
    for (const auto& record : after) add_changes(*record, at_root_of(*record, before), touched.changed);
    for (const auto& record : before) add_deletions(*record, at_root_of(*record, after), touched.changed);
    return touched;
}

}  // namespace luria
