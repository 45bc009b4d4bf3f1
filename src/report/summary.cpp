// All text from the repository stands in code spans. Backslashes would not do: GitHub finds URLs, @names and issue
// numbers in escaped text too.
#include "report/summary.h"

#include <fmt/core.h>

#include <map>
#include <span>
#include <utility>

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"

namespace luria {
namespace {

constexpr size_t max_span_size = 1000;
constexpr size_t max_citing_paths = 5;
constexpr size_t max_notes = 10;

std::string quoted_briefly(std::string_view whole) {
    const std::string_view kept = cut_to(whole, max_span_size);
    return whole.empty() ? "" : code_span(concat(kept, kept.size() < whole.size() ? "…" : ""));
}

// Items under headings, as many as fit, and then a count of the rest.
class Listing {
public:
    explicit Listing(size_t room) : room_(room - std::min(room, last_line_size)) {}

    // It is written with the first item that follows it.
    void heading(std::string text) { heading_ = std::move(text); }

    void item(std::string_view line) {
        if (left_out_ > 0 || text_.size() + heading_.size() + line.size() + 3 > room_) {
            ++left_out_;
        } else {
            append(text_, std::exchange(heading_, ""), "- ", line, "\n");
        }
    }

    [[nodiscard]] std::string text(std::string_view noun) const {
        if (left_out_ == 0) return text_;
        return concat(text_, "\nThere is no room here for ", count_of(left_out_, concat("more ", noun)), ".\n");
    }

private:
    static constexpr size_t last_line_size = 100;
    size_t room_;
    size_t left_out_ = 0;
    std::string heading_;
    std::string text_;
};

class SummaryWriter {
public:
    explicit SummaryWriter(const SummaryOptions& options) : options_(options) {}

    [[nodiscard]] std::string opening(const Verdict& verdict) const {
        std::string text = fmt::format("## luria-hook: {}, {}\n", count_of(verdict.count(Severity::error), "error"),
                                       count_of(verdict.count(Severity::warning), "warning"));
        if (verdict.old_errors + verdict.old_warnings > 0) {
            text += fmt::format("\nNot counted, since the base has them too: {}, {}.\n",
                                count_of(verdict.old_errors, "error"), count_of(verdict.old_warnings, "warning"));
        }
        if (!options_.fetch_problem.empty()) {
            append(text, "\n> [!WARNING]\n> Older errors may count as new, because ",
                   quoted_briefly(options_.fetch_problem),
                   ". With `fetch-depth: 0` for `actions/checkout`, no fetch is needed.\n");
        }
        if (!verdict.unchecked.empty())
            append(text, "\nNot evaluated: ", quoted_briefly(join(verdict.unchecked, ", ")), "\n");
        for (const std::string& note : std::span(verdict.notes).first(std::min(verdict.notes.size(), max_notes))) {
            append(text, "\nNote: ", quoted_briefly(note), "\n");
        }
        return text;
    }

    [[nodiscard]] std::string findings(const Verdict& verdict, size_t room) const {
        // Errors first.
        std::map<std::pair<bool, std::string_view>, std::vector<const Finding*>> by_rule;
        for (const Finding& finding : verdict.findings) {
            by_rule[{finding.severity != Severity::error, finding.rule}].push_back(&finding);
        }
        Listing listing(room);
        for (const auto& [key, group] : by_rule) {
            const Rule* rule = find_rule(key.second);
            listing.heading(fmt::format("\n### {}: {}\n\n{}", quoted_briefly(key.second),
                                        count_of(group.size(), name_of(group.front()->severity)),
                                        rule ? concat(rule->remedy, "\n\n") : ""));
            for (const Finding* finding : group)
                listing.item(concat(place(*finding), ": ", quoted_briefly(finding->message)));
        }
        return listing.text("finding");
    }

    [[nodiscard]] std::string changed(const std::vector<ChangedDecision>& decisions, size_t room) const {
        Listing listing(room);
        listing.heading("\n### What this change does to the decisions\n\n");
        for (const auto& [change, decision, before] : decisions) {
            listing.item(
                concat("**", change, "** ", named(decision), before.empty() ? "" : ", was ", quoted_briefly(before)));
        }
        return listing.text("decision");
    }

    [[nodiscard]] std::string cited(const std::vector<CitedDecision>& decisions, size_t room) const {
        Listing listing(room);
        listing.heading("\n### Decisions that the changed files cite\n\n");
        for (const auto& [decision, paths] : decisions) {
            Strings shown;
            for (const std::string& path : std::span(paths).first(std::min(paths.size(), max_citing_paths))) {
                shown.push_back(quoted_briefly(path));
            }
            if (shown.size() < paths.size()) shown.push_back(fmt::format("and {} more", paths.size() - shown.size()));
            listing.item(concat(named(decision), ", in ", join(shown, ", ")));
        }
        return listing.text("decision");
    }

private:
    [[nodiscard]] std::string link(std::string_view label, std::string_view path, std::string_view ending = {}) const {
        if (options_.file_url.empty()) return quoted_briefly(label);
        return concat("[", quoted_briefly(label), "](", options_.file_url, percent_encoded(path), ending, ")");
    }

    // A finding without a line may be about a file that is missing.
    [[nodiscard]] std::string place(const Finding& finding) const {
        if (finding.place.line == 0) return quoted_briefly(finding.path);
        const std::string line = std::to_string(finding.place.line);
        return link(concat(finding.path, ":", line), finding.path, "?plain=1#L" + line);
    }

    [[nodiscard]] std::string named(const NamedDecision& decision) const {
        const std::string code =
            decision.path.empty() ? quoted_briefly(decision.code) : link(decision.code, decision.path);
        return concat(code, " ", quoted_briefly(decision.title),
                      decision.status.empty() ? "" : concat(" (", quoted_briefly(decision.status), ")"));
    }

    const SummaryOptions& options_;
};

}  // namespace

std::string step_summary(const Verdict& verdict, const TouchedDecisions& touched, const SummaryOptions& options) {
    const SummaryWriter writer(options);
    const std::string opening = writer.opening(verdict);
    const size_t room = options.room - std::min(options.room, opening.size());
    const std::string decisions = writer.changed(touched.changed, room / 4) + writer.cited(touched.cited, room / 4);
    return concat(opening, writer.findings(verdict, room - std::min(room, decisions.size())), decisions);
}

std::string failure_summary(std::string_view cause) {
    return concat("## luria-hook could not judge this change\n\n", quoted_briefly(cause), "\n");
}

}  // namespace luria
