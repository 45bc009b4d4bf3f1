// Findings for people. Everything that comes from the repository passes through `printable`.
#include <fmt/core.h>

#include <span>

#include "base/unicode.h"
#include "report/report.h"

namespace luria {
namespace {

constexpr std::string_view bold = "1";
constexpr std::string_view red = "1;31";
constexpr std::string_view yellow = "1;33";
constexpr std::string_view faint = "2";
constexpr size_t pending_named = 5;

std::string shown(std::string_view text) {
    return printable(replace_all(text, "\t", "    "));
}

class TextWriter {
public:
    explicit TextWriter(const Style& style) : style_(style) {}

    void add(const Finding& finding, bool with_remedy) {
        std::string place = printable(finding.path);
        for (const uint32_t number : {finding.place.line, finding.place.column}) {
            if (number != 0) append(place, ":", std::to_string(number));
        }
        const std::string_view colour = finding.severity == Severity::error ? red : yellow;
        append(text_, painted(place + ":", bold), " ", painted(concat(name_of(finding.severity), ":"), colour), " ",
               printable(collapse_spaces(finding.message)), " ",
               painted(concat("[", printable(finding.rule), "]"), faint), "\n");
        if (!trim(finding.excerpt).empty()) add_excerpt(finding, colour);
        if (with_remedy && !finding.remedy.empty()) append(text_, "  ", printable(finding.remedy), "\n");
    }

    void add_pending(std::vector<const Finding*> pending) {
        if (pending.empty()) return;
        std::ranges::stable_sort(pending, std::greater(), &Finding::age_days);
        Strings names;
        for (const Finding* finding : std::span(pending).first(std::min(pending.size(), pending_named))) {
            const std::string age = finding->age_days < 0 ? "undated" : count_of(finding->age_days, "day");
            names.push_back(concat(printable(finding->subject), " (", age, finding->overdue ? ", overdue)" : ")"));
        }
        if (pending.size() > names.size()) names.push_back(fmt::format("and {} more", pending.size() - names.size()));
        append(text_, painted("warning:", yellow), " ", count_of(pending.size(), "undecided document"), ": ",
               join(names, ", "), " ", painted("[pending-documents]", faint), "\n");
    }

    void add_note(std::string_view note) { append(text_, painted("note:", bold), " ", printable(note), "\n"); }

    void add_summary(const Verdict& verdict) {
        const size_t errors = verdict.count(Severity::error);
        const std::string counts =
            concat(count_of(errors, "error"), ", ", count_of(verdict.count(Severity::warning), "warning"));
        append(text_, painted(counts, errors > 0 ? red : bold));
        if (verdict.old_errors + verdict.old_warnings > 0) {
            append(text_, "; not shown: ", count_of(verdict.old_errors, "older error"), ", ",
                   count_of(verdict.old_warnings, "older warning"));
        }
        text_ += '\n';
    }

    std::string take() { return std::move(text_); }

private:
    [[nodiscard]] std::string painted(std::string_view text, std::string_view colour) const {
        return style_.colour ? concat("\x1b[", colour, "m", text, "\x1b[0m") : std::string(text);
    }

    void add_excerpt(const Finding& finding, std::string_view colour) {
        const std::string_view line = finding.excerpt;
        const std::string number = fmt::format("{:>5}", finding.place.line);
        append(text_, painted(number + " |", faint), " ", shown(line), "\n");
        if (finding.place.length == 0 || finding.excerpt_offset >= line.size()) return;
        const size_t indent = display_width(shown(line.substr(0, finding.excerpt_offset)));
        const size_t width = display_width(shown(line.substr(finding.excerpt_offset, finding.place.length)));
        append(text_, painted(std::string(number.size(), ' ') + " |", faint), std::string(indent + 1, ' '),
               painted("^" + std::string(std::max<size_t>(width, 1) - 1, '~'), colour), "\n");
    }

    const Style& style_;
    std::string text_;
};

}  // namespace

std::string text_report(const Verdict& verdict, const Style& style) {
    TextWriter writer(style);
    std::vector<const Finding*> listed;
    std::vector<const Finding*> pending;
    for (const Finding& finding : verdict.findings) {
        if (finding.severity == Severity::warning && style.quiet) continue;
        const bool is_folded =
            style.folds && finding.rule == "pending-documents" && finding.severity == Severity::warning;
        (is_folded ? pending : listed).push_back(&finding);
    }
    // Neighbours with one remedy have it once, after the last of them.
    for (size_t at = 0; at < listed.size(); ++at) {
        writer.add(*listed[at], at + 1 == listed.size() || listed[at + 1]->remedy != listed[at]->remedy);
    }
    writer.add_pending(std::move(pending));
    if (!verdict.unchecked.empty()) writer.add_note("not evaluated: " + join(verdict.unchecked, ", "));
    if (style.quiet) return writer.take();
    for (const std::string& note : verdict.notes) writer.add_note(note);
    if (style.summary) writer.add_summary(verdict);
    return writer.take();
}

}  // namespace luria
