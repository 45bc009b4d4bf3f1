#include "edit/names.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "config/plain.h"
#include "git/history.h"

namespace luria {
namespace {

constexpr size_t code_padding = 3;
constexpr size_t plain_padding = 4;

bool is_plain(const Record& record) {
    return record.config().conventions.adr_folders;
}

// Where the number, date or temporary code stands in the document's path.
Span tail_in_path(const Record& record, const Document& document) {
    const std::string_view path = document.file->path;
    const size_t name = path.size() - file_name(path).size();
    if (is_plain(record)) {
        const PlainName parts = parse_plain_name(file_name(path)).value_or(PlainName());
        return {name + parts.prefix.size(), name + parts.prefix.size() + parts.digits.size()};
    }
    const size_t begin = name + document.scheme->prefix.size() + 1;
    return {begin, skip(path, begin, is_word)};
}

int number_in_name(const Record& record, const Scheme& scheme, std::string_view name) {
    if (!is_plain(record)) return parse_document_name(name, scheme).value_or(DocumentName()).number;
    const auto parts = parse_plain_name(name);
    return parts && parts->series() == scheme.series ? parts->number : -1;
}

}  // namespace

int next_number(const Repository& repository, const Record& record, const Scheme& scheme) {
    int highest = 0;
    for (const Document& document : record.documents(scheme)) {
        highest = std::max(highest, document.number);
        for (const std::string_view code : document.values("formerly")) {
            highest = std::max(highest, number_in_name(record, scheme, concat(code, ".md")));
        }
    }
    for (const std::string& name : names_on_branches(repository, scheme.dir)) {
        highest = std::max(highest, number_in_name(record, scheme, name));
    }
    check_number(record, highest);
    return highest + 1;
}

void check_number(const Record& record, int number) {
    const int highest = is_plain(record) ? 9'999 : 99'999;
    if (number > highest) fail("{} is above {}, the highest number that a code can hold", number, highest);
}

size_t padding_of(const Record& record, const Scheme& scheme) {
    size_t shortest = npos;
    size_t padded = 0;
    for (const Document& document : record.documents(scheme)) {
        if (document.is_temporary()) continue;
        const std::string_view digits = tail_in_path(record, document).of(document.file->path);
        shortest = std::min(shortest, digits.size());
        if (digits.size() > 1 && digits[0] == '0') padded = digits.size();
    }
    if (padded > 0) return padded;
    return shortest < code_padding ? 1 : std::min(shortest, is_plain(record) ? plain_padding : code_padding);
}

std::string spelled_like(std::string_view digits, int number, size_t padding) {
    const size_t hidden = digits.size() >= padding ? padding : digits.size() >= code_padding ? code_padding : 1;
    return fmt::format("{:0{}}", number, digits.starts_with('0') ? digits.size() : hidden);
}

const Document* newest_of(const Record& record, const Scheme& scheme) {
    const Document* newest = nullptr;
    for (const Document& document : record.documents(scheme)) {
        if (!document.is_temporary() || (is_plain(record) && (!newest || newest->is_temporary()))) newest = &document;
    }
    return newest;
}

std::string renumbered_path(const Record& record, const Document& document, int number) {
    const std::string_view path = document.file->path;
    const Span tail = tail_in_path(record, document);
    const size_t padding = padding_of(record, *document.scheme);
    const std::string digits =
        document.is_temporary() ? fmt::format("{:0{}}", number, padding) : spelled_like(tail.of(path), number, padding);
    return concat(path.substr(0, tail.begin), digits, path.substr(tail.end));
}

std::string new_path(const Record& record, const Scheme& scheme, std::string_view tail, std::string_view title) {
    std::string slug = name_slug(title);
    const Document* model = newest_of(record, scheme);
    if (is_plain(record) && (slug.empty() || slug == "template" || slug == "index")) {
        slug += slug.empty() ? "decision" : "-decision";  // a file of such a name is no record
    }
    // `2001-12-factor.md` would be named by a date.
    if (is_plain(record) && tail.size() == 4 &&
        parse_plain_name(concat(tail, "-", slug, ".md")).value_or(PlainName()).number < 0)
        slug.insert(0, "decision-");
    if (!model) {
        return join_path(scheme.dir,
                         is_plain(record) ? concat(tail, "-", slug, ".md") : concat(scheme.prefix, "-", tail, ".md"));
    }
    const std::string_view path = model->file->path;
    const Span old = tail_in_path(record, *model);
    const char separator = path[old.end];
    if (separator == '_') slug = replace_all(slug, "-", "_");
    slug = separator == '.' || slug.empty() ? "" : separator + slug;
    return concat(path.substr(0, old.begin), tail, slug, path.substr(path.rfind('.')));
}

std::string name_slug(std::string_view title) {
    constexpr size_t longest = 60;
    std::string spaced = replace_all(title, "'", "");
    std::ranges::replace_if(
        spaced, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); }, ' ');
    const std::string joined = join(split(slug(spaced), "-"), "-");
    std::string_view kept = cut_to(joined, longest);
    if (kept.size() < joined.size() && joined[kept.size()] != '-') kept = kept.substr(0, kept.rfind('-'));
    return std::string(kept);
}

}  // namespace luria
