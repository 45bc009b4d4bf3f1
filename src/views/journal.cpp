// A journal's books, one for each year, month or day, and the page that lists them.
#include <fmt/core.h>

#include "base/paths.h"
#include "base/unicode.h"
#include "scan/markdown.h"
#include "views/render.h"

namespace luria {
namespace {

struct Dated {
    Moment time;
    const File* file;
    std::string anchor;  // what the lists of contents link to

    [[nodiscard]] std::string_view title() const { return file->facts.value("title"); }
    [[nodiscard]] std::string time_anchor() const {
        return replace_all(time.date(), "-", "") + replace_all(time.time(), ":", "");
    }
};

struct Book {
    std::string name;
    std::string label;
    std::vector<Dated> entries;
};

Book book_for(const Moment& time, Granularity granularity) {
    if (granularity == Granularity::year) return {time.date().substr(0, 4), time.date().substr(0, 4)};
    const std::string month = fmt::format("{} {}", time.month_name(), time.year);
    if (granularity == Granularity::month) return {time.date().substr(0, 7), month};
    return {time.date(), fmt::format("{} {}", time.day, month)};
}

std::vector<Book> books_of(const Record& record, const Journal& journal) {
    std::vector<Dated> entries;
    for (const File& file : record.files()) {
        if (file.role != Role::entry || file.journal != &journal) continue;
        if (const auto time = time_of_entry(file)) entries.push_back({*time, &file});
    }
    std::ranges::stable_sort(entries, {}, &Dated::time);
    std::vector<Book> books;
    for (Dated& entry : entries) {
        Book book = book_for(entry.time, journal.granularity);
        if (books.empty() || books.back().name != book.name) books.push_back(std::move(book));
        entry.anchor = entry.time_anchor();
        books.back().entries.push_back(std::move(entry));
    }
    return books;
}

std::string heading_slug(std::string_view title) {
    const std::string line = concat("# ", title);
    Outline outline;
    add_to_outline(outline, line, {0, line.size()});
    return outline.anchors.empty() ? std::string() : outline.anchors.front().text;
}

// Slugs are numbered over the whole book, so every heading before an entry's own counts.
void link_by_slug(Book& book, std::string_view title) {
    Slugger slugger;
    slugger.unique(heading_slug(title));
    slugger.unique("contents");
    for (Dated& entry : book.entries) {
        entry.anchor = slugger.unique(heading_slug(entry.title()));
        for (const Anchor& anchor : entry.file->facts.anchors) {
            if (anchor.kind <= AnchorKind::numbered_section) slugger.unique(anchor.text);
        }
    }
}

std::string contents_line(const Dated& entry, std::string_view page) {
    return fmt::format("- [{} {} {} — {}]({}#{})\n", entry.time.day, entry.time.month_name().substr(0, 3),
                       entry.time.time().substr(0, 5), entry.title(), page, entry.anchor);
}

std::string book_text(const Record& record, const Book& book, std::string_view title) {
    std::string text = fmt::format("{}\n\n# {}\n\n{}. [All books](README.md).\n\n## Contents\n\n", stamp("the entries"),
                                   title, count_of(book.entries.size(), "entry", "entries"));
    size_t size = 0;
    for (const Dated& entry : book.entries) size += entry.file->facts.body.size() + 2 * entry.title().size() + 256;
    text.reserve(text.size() + size);
    for (const Dated& entry : book.entries) text += contents_line(entry, "");
    for (const Dated& entry : book.entries) {
        append(text, "\n---\n\n", anchor_tag(record, entry.time_anchor()), "\n\n## ", entry.title(), "\n\n*",
               entry.time.date(), " ", entry.time.time());
        for (const std::string_view tag : entry.file->facts.field("tags").value_or(WrittenField()).values.all())
            append(text, " · ", tag);
        append(text, "*\n\n", trim(entry.file->facts.body), "\n");
    }
    return text;
}

std::string shelf_text(const Journal& journal, const std::vector<Book>& books) {
    std::string text = concat(stamp("the entries"), "\n\n# ", journal.title, "\n\n", journal.blurb,
                              journal.blurb.empty() ? "" : "\n\n");
    if (books.empty()) return text + "Nothing filed yet.\n";
    const Book& newest = books.back();
    text += fmt::format("## Currently — [{}]({}.md)\n\n", newest.label, newest.name);
    for (size_t at = newest.entries.size(); at-- > 0;) text += contents_line(newest.entries[at], newest.name + ".md");
    size_t entries = 0;
    std::string rows;
    for (size_t at = books.size(); at-- > 0;) {
        const Book& book = books[at];
        entries += book.entries.size();
        rows += fmt::format("| [{0}]({0}.md) | {1} | {2} | {3} |\n", book.name, book.entries.size(),
                            book.entries.front().time.date(), book.entries.back().time.date());
    }
    return text + fmt::format(
                      "\n## All books\n\n{} across {}, newest first.\n\n| Book | Entries | First | Last "
                      "|\n|---|--:|---|---|\n{}",
                      count_of(entries, "entry", "entries"), count_of(books.size(), "book"), rows);
}

}  // namespace

std::vector<Page> render_journal(const Record& record, const Journal& journal, const Trim& trim_page) {
    std::vector<Page> pages;
    if (record.snapshot().below(journal.dir).empty()) return pages;
    std::vector<Book> books = books_of(record, journal);
    for (Book& book : books) {
        const std::string title = concat(journal.title, " — ", book.label);
        if (record.config().conventions.value_pages) link_by_slug(book, title);
        trim_page(pages.emplace_back(join_path(journal.output, book.name + ".md"), book_text(record, book, title)));
    }
    pages.emplace_back(join_path(journal.output, index_name), shelf_text(journal, books));
    return pages;
}

}  // namespace luria
