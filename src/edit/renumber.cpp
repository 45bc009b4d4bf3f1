#include "edit/renumber.h"

#include <set>

#include "base/error.h"
#include "base/paths.h"
#include "base/pmap.h"
#include "base/saving.h"
#include "base/unicode.h"
#include "edit/faults.h"
#include "edit/links.h"
#include "edit/names.h"
#include "edit/rewriter.h"
#include "record/plain.h"
#include "record/targets.h"
#include "scan/plain.h"

namespace luria {
namespace {

// The heading is rewritten like any other text, and its slug follows it.
void add_slugs(NewNumber& change) {
    const Document& document = change.document;
    if (document.scheme->render == Render::document) {
        const auto add = [&](std::string_view before, std::string_view after) {
            change.slugs[slug(fmt::format("{}{}{}", before, document.number, after))] =
                slug(fmt::format("{}{}{}", before, change.number, after));
        };
        add(document.scheme->prefix + "-", "");
        add("", concat(". ", document.title));
    }
    for (const Anchor& anchor : document.facts().anchors) {
        if (anchor.kind > AnchorKind::numbered_section) continue;
        const size_t begin = skip(anchor.text, 0, [](char c) { return !is_digit(c); });
        const size_t end = skip(anchor.text, begin, is_digit);
        const std::string_view digits = slice(anchor.text, begin, end);
        const bool is_code = equal_ignoring_case(anchor.text.substr(0, begin), document.scheme->prefix + "-");
        if (parse_number(digits) == document.number && (is_code || document.facts().field("heading_number"))) {
            change.slugs.emplace(anchor.text, concat(anchor.text.substr(0, begin),
                                                     spelled_like(digits, change.number, 3), anchor.text.substr(end)));
        }
        break;
    }
}

// The record's own files, and any other Markdown file, since it may link to the document.
std::vector<File> files_to_read(const Record& record) {
    std::vector<File> files;
    const bool is_plain = record.config().conventions.adr_folders;
    const std::vector<File> dropped =
        is_plain ? select_plain_files(record.config(), record.snapshot().entries()) : std::vector<File>();
    for (const Entry& entry : record.snapshot().entries()) {
        const File* known = record.file(entry.path);
        if (known && known->role != Role::target) {
            if (known->role != Role::page) files.push_back(*known);
        } else if (entry.is_file() &&
                   (is_markdown(entry.path) || std::ranges::binary_search(dropped, entry.path, {}, &File::path))) {
            files.push_back({&entry, entry.path, Role::target, {syntax_of(entry.path)}, false, folder_of(entry.path)});
        }
    }
    return files;
}

// Whether the digits stand anywhere on their own, but for zeros in front.
bool holds_number(std::string_view text, std::string_view digits) {
    const bool has_escaped_space = contains(text, "%20");
    for (size_t at = search(text, digits); at != npos; at = search(text, digits, at + 1)) {
        const size_t begin = skip_back(text, at, [](char c) { return c == '0'; });
        if (!is_digit(peek(text, at + digits.size())) && (!is_digit(peek(text, begin - 1)) || has_escaped_space))
            return true;
    }
    return false;
}

void rewrite_files(Draft& draft, const NewNumber& change) {
    const Record& record = change.record;
    const std::vector<File> files = files_to_read(record);
    std::vector<const Entry*> entries;
    std::ranges::transform(files, std::back_inserter(entries), &File::entry);
    record.snapshot().prefetch(entries);
    const std::string digits = std::to_string(change.document.number);
    const auto rewrite = [&](const File& file) {
        const bool is_other = file.role == Role::target;
        if (is_other && record.snapshot().size_of(*file.entry) > max_citing_size && !is_markdown(file.path))
            return Rewritten();
        const Bytes bytes = readable(record.snapshot().read(*file.entry));
        const std::string_view text = bytes.view();
        if (is_other ? !contains(text, digits) : !holds_number(text, digits)) return Rewritten();
        return rewrite_number(change, file, text, !is_other && file.facts.unlinted.line == 0);
    };
    std::vector<Rewritten> results = pmap(rewrite, files, {.items_per_thread = 64});
    for (size_t at = 0; at < files.size(); ++at) {
        draft.splice(files[at].path, std::move(results[at].splices));
        for (const uint32_t line : results[at].doubtful) {
            draft.note(fmt::format("{}:{}: {} was left as it is; check which document is meant", files[at].path, line,
                                   change.document.code));
        }
    }
}

// An alias may hold the number, and other documents' reference fields the alias.
void rewrite_alias(Draft& draft, const Record& record, std::string_view from, std::string_view to) {
    if (from.empty() || to.empty() || from == to) return;
    for (const File& file : record.files()) {
        if (!contains(file.facts.fields.bytes(), from) && !contains(file.facts.wikilinks.bytes(), from) &&
            !contains(file.facts.directives.bytes(), from))
            continue;
        const std::string text = draft.text(file.path);
        Splices splices;
        for (size_t at = search(text, from); at != npos; at = search(text, from, at + from.size())) {
            if (!is_word(peek(text, at - 1)) && !is_word(peek(text, at + from.size())))
                splices.push_back({{at, at + from.size()}, std::string(to)});
        }
        draft.splice(file.path, std::move(splices));
    }
}

int choose_number(const Repository& repository, const Record& record, const Document& document,
                  std::optional<int> wanted) {
    const int number = wanted ? *wanted : next_number(repository, record, *document.scheme);
    check_number(record, number);
    for (const Document& other : record.documents(*document.scheme)) {
        if (other.number != number) continue;
        fail<Refusal>("{} is the number of {}; the next free one is {}", number, other.file->path,
                      next_number(repository, record, *document.scheme));
    }
    return number;
}

std::string text_in(const Snapshot& side, std::string_view path) {
    return std::string(side.read_path(path).value_or(Bytes()).view());
}

// The two documents are taken from their commits, which would lose what somebody has typed into the conflict.
void refuse_if_edited(std::string_view merged, const AddedTwice& sides, std::string_view path) {
    const std::string both =
        concat(without_bom(text_in(*sides.holder, path)), "\n", without_bom(text_in(*sides.newcomer, path)));
    const Views lines = split(both, "\r\n");
    const std::set<std::string_view> known(lines.begin(), lines.end());
    for (const std::string_view line : split(merged, "\r\n")) {
        if (known.contains(without_bom(line)) || skip(line, 0, [](char c) { return is_one_of(c, "<=>|"); }) >= 7)
            continue;
        fail<Refusal>(
            "{}: the conflict has been edited, so nothing was changed; to start again: git checkout --merge -- {}",
            path, shell_quoted(path));
    }
}

NewNumber describe(const Record& record, const Document& document, int number) {
    NewNumber change{record, document, number, padding_of(record, *document.scheme)};
    for (const Document& other : record.documents(*document.scheme)) {
        const bool is_translation = record.config().conventions.adr_folders && other.number == document.number &&
                                    are_one_record(document, other);
        if (&other == &document || is_translation)
            change.paths.emplace(other.file->path, renumbered_path(record, other, number));
    }
    const auto is_namesake = [&](const Entry& entry) {
        return file_name(entry.path) == file_name(document.file->path);
    };
    change.name_is_unique = std::ranges::count_if(record.snapshot().entries(), is_namesake) == 1;
    add_slugs(change);
    return change;
}

}  // namespace

void renumber(Draft& draft, const Repository& repository, const Record& record, const Document& document,
              std::optional<int> wanted) {
    const std::string path(document.file->path);
    if (document.is_temporary()) {
        fail("{}: {}", path,
             record.config().conventions.adr_folders
                 ? "the record is named by its date, and has no number"
                 : "the document has no number yet; give it one with: luria-hook concretize");
    }
    static_cast<void>(draft.lines(path));  // its heading is rewritten
    const std::optional<AddedTwice> twice = added_on_both_sides(repository, path);
    if (wanted == document.number && !twice) return;
    if (twice) {
        refuse_if_edited(draft.text(path), *twice, path);
        draft.write(path, in_style_of(draft.text(path), text_in(*twice->newcomer, path)));
    }
    const Record& now = draft.refreshed(record);
    const Document& moving = document_at(now, path);
    NewNumber change = describe(now, moving, choose_number(repository, now, moving, wanted));

    Strings rivals;
    for (const Document& other : now.documents(*moving.scheme)) {
        if (other.number == moving.number && !change.paths.contains(other.file->path))
            rivals.emplace_back(other.file->path);
    }
    std::optional<OwnLines> own;
    if (twice) {
        own.emplace(twice->newcomer, twice->holder);
    } else if (!rivals.empty()) {
        own.emplace(repository, path, rivals);
    }
    change.own = own ? &*own : nullptr;
    change.shares_path = twice.has_value();
    rewrite_files(draft, change);
    for (const auto& [from, to] : change.paths) draft.move(from, to);
    if (twice) {
        draft.write(path, in_style_of(draft.text(change.paths.at(path)), text_in(*twice->holder, path)));
    }

    const Document& moved = document_at(draft.refreshed(now), change.paths.at(path));
    if (moved.number != change.number) fail("{} would be read as part of a date; choose another number", change.number);
    rewrite_alias(draft, draft.refreshed(now), moving.alias, moved.alias);
    link_codes(draft, draft.refreshed(now), own ? Strings{moved.code, moving.code} : Strings{moved.code});
    draft.note(concat(moving.code, " is now ", moved.code));
    if (!twice) return;
    std::set<std::string> touched{shell_quoted(path)};
    for (const auto& [changed, contents] : draft.changes()) touched.insert(shell_quoted(changed));
    draft.note("both documents are kept; end the conflict with: git add -- " + join(touched, " "));
}

}  // namespace luria
