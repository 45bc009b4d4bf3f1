#include "record/document.h"

#include <fmt/core.h>

#include "base/paths.h"
#include "base/unicode.h"
#include "record/plain.h"
#include "scan/keywords.h"

namespace luria {
namespace {

void read_status(Document& document, std::string_view written) {
    const Span dash = find_dash(written);
    document.status = written.substr(0, dash.begin);
    document.note = written.substr(dash.end);
    for (const std::string& word : document.scheme->statuses) {
        if (equal_ignoring_case(word, document.status)) document.status = word;
    }
    if (equal_ignoring_case(document.scheme->active, document.status)) document.status = document.scheme->active;
    document.in_force = document.status == document.scheme->active;
    document.undecided = document.status == "Proposed" || document.status == "Deferred";
    if (document.status != written) document.computed.emplace_back("status", packed(Views{document.status}));
}

void lower_values(Document& document, const Field& field, Values written) {
    const auto is_lower_case = [](char c) { return is_ascii(c) && !is_upper(c); };
    if (std::ranges::all_of(written.bytes(), is_lower_case)) return;
    std::string bytes;
    for (const std::string_view value : written) pack(bytes, unicode_lower(value));
    document.computed.emplace_back(field.name, std::move(bytes));
}

}  // namespace

Heading parse_heading(std::string_view line) {
    const std::string_view text = trim(line.substr(line.starts_with('#') ? 1 : 0));
    const size_t dash = skip(text, 0, is_word);
    if (!is_letter(peek(text, 0)) || peek(text, dash) != '-') return {{}, text};
    const size_t end = skip(text, dash + 1, is_word);
    const std::string_view tail = slice(text, dash + 1, end);
    // A template's `ADR-NNN` is often left as it is.
    const bool is_blank_code = !tail.empty() && skip(text, 0, is_upper) == dash && tail.find_first_not_of("NX") == npos;
    if (!parse_number(tail) && !is_temporary_tail(tail) && !is_blank_code) return {{}, text};
    const std::string_view rest = trim_left(text.substr(end));
    for (const std::string_view mark : {":", "—", "–", "--", "-"}) {
        if (rest.starts_with(mark)) return {text.substr(0, end), trim_left(rest.substr(mark.size()))};
    }
    return {{}, text};
}

Document::Document(const File& source, const Conventions& conventions) : file(&source), scheme(source.scheme) {
    if (conventions.adr_folders) {
        read_plain_document(*this);
        return;
    }
    DocumentName name = parse_document_name(file_name(source.path), *scheme).value_or(DocumentName());
    code = std::move(name.code);
    number = name.number;
    std::string_view written_note;
    for (const WrittenField& written : facts().fields) {
        const std::string_view value = written.values.front();
        if (written.name == "status") read_status(*this, value);
        if (written.name == "status_note") written_note = value;
        if (written.name == "title") title = value;
        if (written.name == "summary") summary = value;
        if (written.name == "formerly") formerly = written.values;
        if (written.name == "date") date = value;
        if (written.name == "version") version = parse_number(value).value_or(1);
    }
    if (!written_note.empty() && !conventions.note_in_status) note = written_note;
    if (title.empty()) title = parse_heading(facts().heading).title;
    for (const Field& field : scheme->fields) {
        if (!field.lower_case && field.fallback.empty()) continue;
        const Values written = values(field.name);
        if (written.empty() && !field.fallback.empty()) computed.emplace_back(field.name, packed(field.fallback));
        if (field.lower_case) lower_values(*this, field, written);
    }
}

Values Document::values(std::string_view name) const {
    for (const auto& [field, bytes] : computed) {
        if (field == name) return Values(bytes);
    }
    return facts().field(name).value_or(WrittenField()).values;
}

bool Document::meets(const std::optional<Condition>& condition) const {
    return condition && condition->holds_for(values(condition->field));
}

std::string Document::whole_status() const {
    return note.empty() ? std::string(status) : concat(status, " — ", note);
}

std::optional<Moment> time_in_path(const File& entry) {
    const Views parts = split(inside(entry.path, entry.journal->dir), "/");
    if (parts.size() != 4 || parts[3].size() != std::string_view("hhmmss.md").size() ||
        skip(parts[3], 0, is_digit) != 6) {
        return std::nullopt;
    }
    return parse_moment(concat(parts[0], "-", parts[1], "-", parts[2], "T", parts[3].substr(0, 6)));
}

std::optional<Moment> time_of_entry(const File& entry) {
    const auto created = parse_moment(entry.facts.value("created"));
    return created ? created : time_in_path(entry);
}

std::string entry_path(const Journal& journal, const Moment& time) {
    return fmt::format("{}/{:04}/{:02}/{:02}/{:02}{:02}{:02}.md", journal.dir, time.year, time.month, time.day,
                       time.hour, time.minute, time.second);
}

}  // namespace luria
