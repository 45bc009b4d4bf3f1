#include "cli/naming.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/unicode.h"

namespace luria {

std::string named_code(const Record& record, std::string_view typed) {
    const Strings& prefixes = record.lexicon().prefixes;
    if (const auto number = parse_number(typed))
        return prefixes.size() == 1 ? numbered_code(prefixes.front(), *number) : "";
    if (record.has_code(typed)) return std::string(typed);
    if (const Document* document = record.aliased(typed)) return document->code;
    Code code = parse_code(typed, record.lexicon());
    if (code.kind == CodeKind::none) code = parse_code(upper(typed), record.lexicon());
    const Document* heir = record.has_code(code.canonical) ? nullptr : record.formerly(code.canonical);
    if (heir && code.kind == CodeKind::temporary) return heir->code;
    return code.kind == CodeKind::issue ? "" : code.canonical;
}

void fail_for_unknown(const Records& records, std::string_view typed) {
    Views codes;
    for (const auto& record : records)
        std::ranges::transform(record->documents(), std::back_inserter(codes),
                               [](const Document& document) { return std::string_view(document.code); });
    // `ARD-2` is nearest to `ADR-002` once it is padded too.
    const size_t digits = skip_back(typed, typed.size(), is_digit);
    const auto number = parse_number(typed.substr(digits));
    const std::string_view prefix = typed.substr(0, skip(typed, 0, is_letter));
    if (number && digits == 0 && records.front()->lexicon().prefixes.size() > 1) {
        fail("`{}` needs its prefix, as in {}", typed,
             numbered_code(records.front()->lexicon().prefixes.front(), *number));
    }
    const std::string padded = number && !prefix.empty() ? numbered_code(upper(prefix), *number) : std::string(typed);
    fail("`{}` names no document{}", typed, suggestion(padded, codes));
}

NamedDocument named_document(Session& session, const Records& records, std::string_view typed) {
    const std::optional<std::string> path = find_path(session, records.front()->snapshot(), typed);
    std::vector<NamedDocument> found;
    for (const auto& record : records) {
        if (const File* file = path ? record->file(*path) : nullptr; file && file->document)
            return {*record, *file->document};
        const std::string code = named_code(*record, typed);
        for (const Document& document : record->documents()) {
            if (document.code != code) continue;
            const bool is_translation =
                !found.empty() && !document.duplicate && found.back().document.scheme == document.scheme;
            if (!is_translation) found.push_back({*record, document});
        }
    }
    if (found.empty()) fail_for_unknown(records, typed);
    if (found.size() == 1) return found.front();
    const auto is_here = [&](const NamedDocument& each) {
        return each.document.scheme->dir == session.repository().current_folder();
    };
    if (std::ranges::count_if(found, is_here) == 1) return *std::ranges::find_if(found, is_here);
    Views paths;
    for (const NamedDocument& each : found) paths.push_back(each.document.file->path);
    fail("`{}` names several documents; give one of their paths: {}", typed, join(paths, ", "));
}

std::string one_line(std::string_view typed, std::string_view what) {
    std::string line = collapse_spaces(typed);
    if (line.empty()) fail("the {} is empty", what);
    if (!is_plain_text(line)) fail("the {} holds a control character, or is not UTF-8: {}", what, line);
    return line;
}

std::optional<std::string> find_path(Session& session, const Snapshot& snapshot, std::string_view typed) {
    for (std::string path : {session.repository_path(typed), join_path("", typed)}) {
        if (snapshot.find(path) || !snapshot.below(path).empty()) return path;
    }
    return std::nullopt;
}

std::string existing_path(Session& session, const Snapshot& snapshot, std::string_view typed) {
    std::optional<std::string> path = find_path(session, snapshot, typed);
    if (!path) fail("{}: there is no such file, or git ignores it", typed);
    return std::move(*path);
}

PathFilter::PathFilter(Session& session, const Snapshot& snapshot, const Strings& typed) {
    for (const std::string& one : typed) paths_.push_back(existing_path(session, snapshot, one));
}

bool PathFilter::operator()(std::string_view path) const {
    return paths_.empty() || std::ranges::any_of(paths_, [&](const std::string& given) {
               return path == given || is_below(path, given);
           });
}

}  // namespace luria
