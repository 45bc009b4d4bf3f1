// SARIF 2.1.0, with every part that GitHub's code scanning asks for.
#include <map>

#include "base/json.h"
#include "base/paths.h"
#include "base/version.h"
#include "catalogue/catalogue.h"
#include "report/report.h"

namespace luria {
namespace {

constexpr size_t max_results = 25'000;  // GitHub rejects a run with more
constexpr std::string_view schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

constexpr Rule own_pattern{.severity = Severity::warning,
                           .summary = "Text matches a pattern that the record's config reports.",
                           .reason = "The record's keepers have declared the pattern in their config.",
                           .remedy = "Reword the text, or change the pattern."};

OrderedJson text_of(std::string_view text) {
    return {{"text", text}};
}

OrderedJson json_of_rule(std::string_view name) {
    const Rule* known = find_rule(name);
    const Rule& rule = known ? *known : own_pattern;
    return {{"id", name},
            {"shortDescription", text_of(rule.summary)},
            {"fullDescription", text_of(concat(rule.summary, " ", rule.reason))},
            {"help", text_of(rule.remedy)},
            {"defaultConfiguration", {{"level", name_of(rule.severity)}}}};
}

// How many more bytes `text` has than UTF-16 code units, in which SARIF counts.
size_t surplus_bytes(std::string_view text) {
    const auto starts_pair = [](unsigned char byte) { return byte >= 0xF0U; };
    return std::max<std::ptrdiff_t>(
        std::ranges::count_if(text, continues_character) - std::ranges::count_if(text, starts_pair), 0);
}

OrderedJson region_of(const Finding& finding) {
    const std::string_view excerpt = finding.excerpt;
    const Place& place = finding.place;
    const size_t offset = std::min(finding.excerpt_offset, excerpt.size());
    const size_t start =
        std::max(place.column, 1U) - (place.column == 0 ? 0 : surplus_bytes(excerpt.substr(0, offset)));
    // Without a length, the rest of the line.
    const size_t length = place.length == 0 ? excerpt.size() - offset : place.length;
    const size_t width = std::max<size_t>(length - surplus_bytes(excerpt.substr(offset, length)), 1);
    const uint32_t line = std::max(place.line, 1U);
    return {{"startLine", line}, {"startColumn", start}, {"endLine", line}, {"endColumn", start + width}};
}

// `[text](target)` is a link even in SARIF's plain text.
std::string without_links(const std::string& text) {
    return contains(text, "](") ? replace_all(replace_all(text, "[", "\\["), "]", "\\]") : text;
}

// GitHub's upload step adds a `primaryLocationLineHash`, and warns about each one that it did not compute itself.
OrderedJson json_of_result(const Finding& finding, size_t rule_index, const std::string& fingerprint) {
    const OrderedJson place{{"artifactLocation", {{"uri", percent_encoded(finding.path)}}},
                            {"region", region_of(finding)}};
    return {{"ruleId", finding.rule},
            {"ruleIndex", rule_index},
            {"level", name_of(finding.severity)},
            {"message", text_of(without_links(with_remedy(finding)))},
            {"locations", OrderedJson::array({OrderedJson{{"physicalLocation", place}}})},
            {"partialFingerprints", {{"luriaHook/v1", fingerprint}}}};
}

}  // namespace

std::string sarif_report(const Verdict& verdict) {
    // Where not all fit, warnings give way.
    size_t room_for_errors = std::min(verdict.count(Severity::error), max_results);
    size_t room_for_warnings = max_results - room_for_errors;
    const Strings fingerprints = unique_fingerprints(verdict);
    std::map<std::string_view, size_t> rule_indexes;
    OrderedJson rules = OrderedJson::array();
    std::string results;
    for (size_t at = 0; at < verdict.findings.size(); ++at) {
        const Finding& finding = verdict.findings[at];
        size_t& room = finding.severity == Severity::error ? room_for_errors : room_for_warnings;
        if (room == 0) continue;
        --room;
        const auto [rule, is_new] = rule_indexes.emplace(finding.rule, rules.size());
        if (is_new) rules.push_back(json_of_rule(finding.rule));
        append(results, results.empty() ? "\n" : ",\n",
               dumped(json_of_result(finding, rule->second, fingerprints[at])));
    }
    const OrderedJson tool{{"driver", {{"name", "luria-hook"}, {"version", version()}, {"rules", rules}}}};
    return concat(R"({"$schema":")", schema, R"(","version":"2.1.0","runs":[{"tool":)", dumped(tool),
                  R"(,"columnKind":"utf16CodeUnits","results":[)", results, "]}]}\n");
}

}  // namespace luria
