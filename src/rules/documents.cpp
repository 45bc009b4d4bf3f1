// What is asked of one document's frontmatter, before its scheme's contract.
#include "base/paths.h"
#include "base/spacing.h"
#include "base/unicode.h"
#include "rules/checks.h"
#include "scan/keywords.h"

namespace luria {
namespace {

class DocumentCheck {
public:
    DocumentCheck(const Evidence& evidence, const Document& document, Findings& out)
        : evidence_(evidence),
          conventions_(evidence.config().conventions),
          document_(document),
          file_(*document.file),
          facts_(file_.facts),
          out_(out) {}

    void run() {
        if (!check_header(evidence_, file_, out_)) return;
        if (facts_.fields.empty()) {
            fault("frontmatter", "the document has no frontmatter between two `---` lines");
            return;
        }
        check_title();
        check_status();
        check_version();
        if (conventions_.number_field) check_identity();
        if (conventions_.checks_template_text) check_template_text();
        check_contract(evidence_, document_, out_);
    }

private:
    template <class... Args>
    Finding& fault(std::string_view field, fmt::format_string<Args...> message, Args&&... args) {
        const Place place = field == "heading" ? facts_.heading_place : place_of(file_, field);
        Finding& finding = out_.add("frontmatter", {file_.path, place, field}, message, std::forward<Args>(args)...);
        finding.remedy = fmt::format(
            "edit the {}", field == "heading" || field == "frontmatter" ? field : concat("`", field, ":` field"));
        return finding;
    }

    // Empty, after saying why, unless the field holds one value.
    std::string_view one_value(std::string_view name) {
        const auto field = facts_.field(name);
        if (!field || field->values.empty()) {
            fault(name, "`{}` is missing", name);
        } else if (field->shape != Shape::scalar) {
            fault(name, "`{}` must be text; put it in quotes", name);
        } else {
            return field->values.front();
        }
        return {};
    }

    void check_title() {
        const std::string_view title = one_value("title");
        if (title.empty() || facts_.heading.empty()) return;
        // A title may itself start like a code, as in `GPT-4: a report`.
        if (!conventions_.heading_needs_code && trim(facts_.heading.substr(1)) == title) return;
        const Heading heading = parse_heading(facts_.heading);
        const bool agrees = heading.title == title || collapse_spaces(heading.title) == collapse_spaces(title);
        const auto wanted = [&] { return fmt::format("# {}: {}", document_.code, collapse_spaces(title)); };
        if (!agrees) {
            fault("heading", "the heading differs from the title \"{}\"{}", title,
                  spacing_hint(concat(facts_.heading, title)))
                .remedy = "make them agree, as in: " + wanted();
        } else if (heading.code.empty() && conventions_.heading_needs_code) {
            fault("heading", "the heading lacks the code").remedy = "write: " + wanted();
        } else if (!heading.code.empty() && !conventions_.heading_needs_code && !is_own_code(heading.code)) {
            fault("heading", "the heading says {}, but this is {}", heading.code, document_.code).remedy =
                "write: " + wanted();
        }
    }

    [[nodiscard]] bool is_own_code(std::string_view typed) const {
        const Code code = parse_code(typed, evidence_.record.lexicon());
        return code.kind == CodeKind::none || code.canonical == document_.code;
    }

    void check_status() {
        const std::string_view written = one_value("status");
        if (written.empty()) return;
        const Scheme& scheme = *document_.scheme;
        const Span dash = find_dash(written);
        const bool has_dash = dash.begin < written.size();
        if (!conventions_.note_in_status) {
            if (has_dash) {
                mended_by(fault("status", "`status` holds a note, which belongs in `status_note`"), "repair");
            } else if (scheme.statuses.empty()) {
                fault("status", "{} declares no statuses", scheme.prefix).remedy = fmt::format(
                    "set schemes.{}.fields.status.vocabulary in {}", scheme.prefix, evidence_.config_path());
            }
        } else if (!has(scheme.statuses, document_.status)) {
            fault("status", "\"{}\" is not a status{}", document_.status,
                  suggestion(document_.status, Views(scheme.statuses.begin(), scheme.statuses.end())))
                .remedy = concat("use one of ", join(scheme.statuses, ", "), ", then optionally ` — note`");
        } else if (has_dash && dash.end == written.size()) {
            fault("status", "no note follows the dash");
        } else if (!scheme.legend.empty() && std::ranges::none_of(scheme.legend, [&](const Term& term) {
                       return equal_ignoring_case(term.name, document_.status);
                   })) {
            fault("status", "{} is not among the statuses in {}", document_.status, scheme.legend_file);
        }
    }

    void check_version() {
        const WrittenField version = facts_.field("version").value_or(WrittenField());
        const WrittenField history = facts_.field("history").value_or(WrittenField());
        if (!version.values.empty() && (version.shape != Shape::scalar || !parse_number(version.values.front()))) {
            fault("version", "`version` must be a whole number");
            return;
        }
        if (document_.is_temporary()) return;
        const At at{file_.path, place_of(file_, version.values.empty() ? "history" : "version")};
        if (history.values.empty()) {
            if (document_.version > 1)
                out_.add("version-history", at, "version {} has no `history`", document_.version);
            return;
        }
        const std::string_view last = history.shape == Shape::maps ? history.values.all().back() : "";
        if (parse_number(last) != document_.version) {
            out_.add("version-history", at, "the version is {}, but the last entry of `history` has {}",
                     document_.version, last.empty() ? "none" : last);
        }
    }

    void check_identity() {
        const std::string_view number = facts_.value("number");
        if (!number.empty() && document_.is_temporary()) {
            mended_by(fault("number", "a temporary document has no `number` yet"), "repair");
        } else if (!number.empty() && parse_number(number) != document_.number) {
            fault("number", "`number` is {}, but the file's name says {}", number, document_.number);
        }
        if (has(document_.values("formerly"), document_.code))
            fault("formerly", "`formerly` lists the document's own code");
    }

    void check_template_text() {
        const File* blank = evidence_.record.template_of(*document_.scheme);
        if (!blank) return;
        for (const std::string& name : conventions_.prose_fields) {
            const std::string_view text = facts_.value(name);
            const std::string_view sample = blank->facts.value(name);
            // Two texts that differ in their first word need no closer look.
            if (text.empty() || peek(text, 0) != peek(sample, 0) || collapse_spaces(text) != collapse_spaces(sample))
                continue;
            fault(name, "`{}` still holds the template's text", name);
        }
    }

    const Evidence& evidence_;
    const Conventions& conventions_;
    const Document& document_;
    const File& file_;
    const Facts& facts_;
    Findings& out_;
};

void check_heading_number(const Document& document, Findings& out) {
    const auto number = parse_number(document.facts().value("heading_number"));
    if (!number || document.is_temporary() || number == document.number) return;
    out.add("mismatched-links", {document.file->path, place_of(*document.file, "heading_number"), document.code},
            "the heading says {}, but the file's name says {}", *number, document.number)
        .remedy = "correct the heading";
}

void check_undecided(const Evidence& evidence, const Document& document, Findings& out) {
    Finding& finding =
        out.add("pending-documents", {document.file->path, place_of(*document.file, "status"), document.code},
                "{} \"{}\" is {}", document.code, document.title, document.status);
    const auto date = parse_moment(document.date);
    if (!date) return;
    finding.age_days = std::max(0, evidence.today.days_since_epoch() - date->days_since_epoch());
    finding.overdue = finding.age_days >= evidence.config().stale_days;
}

// Whether `word`, or its plural, stands in `text` on its own. Both are in lower case.
bool holds_word(std::string_view text, std::string_view word) {
    for (size_t at = text.find(word); at != npos && !word.empty(); at = text.find(word, at + 1)) {
        const size_t end = at + word.size() + (peek(text, at + word.size()) == 's' ? 1 : 0);
        if (!is_word(peek(text, at - 1)) && !is_word(peek(text, end))) return true;
    }
    return false;
}

void check_breadth(const Evidence& evidence, const Document& document, Findings& out) {
    const std::string title = unicode_lower(document.title);
    Strings excused;
    for (const Directive& directive : evidence.directives(*document.file, "broad-ok")) {
        for (const std::string_view word : directive.arguments) excused.push_back(unicode_lower(word));
    }
    Strings narrow;
    for (const std::string& term : evidence.config().narrow_terms) {
        const std::string word = unicode_lower(term);
        if (holds_word(title, word) && !has(excused, word) && !has(excused, word + "s")) narrow.push_back(term);
    }
    if (narrow.empty()) return;
    out.add("narrow-titles", {document.file->path, place_of(*document.file, "title"), document.code},
            "the title should hold anywhere, but names {}", join(narrow, ", "))
        .remedy = fmt::format("reword it, or keep it: <!-- broad-ok: {} — reason -->", join(narrow, ", "));
}

}  // namespace

bool check_header(const Evidence& evidence, const File& file, Findings& out) {
    if (file.facts.header == Header::unreadable) {
        out.add("frontmatter", {file.path, file.facts.header_problem_place, "frontmatter"},
                "the frontmatter cannot be read: {}", file.facts.header_problem)
            .remedy = "mend the YAML; a value that holds `: ` or starts with a bracket needs quotes";
        return false;
    }
    if (!evidence.config().conventions.rich_directives) return true;
    for (const WrittenField& field : file.facts.fields) {
        if (!field.name.starts_with("<!--")) continue;
        out.add("frontmatter", {file.path, field.place, "frontmatter"},
                "an HTML comment in the frontmatter reads as a key")
            .remedy = "start the line with `#` instead";
    }
    return true;
}

void check_document(const Evidence& evidence, const Document& document, Findings& out) {
    if (evidence.config().conventions.adr_folders) return check_heading_number(document, out);
    DocumentCheck(evidence, document, out).run();
    if (document.undecided) check_undecided(evidence, document, out);
    if (document.scheme->titles_generalize && !document.is_temporary()) check_breadth(evidence, document, out);
}

}  // namespace luria
