// What is asked of a scheme's documents together.
#include <map>

#include "base/paths.h"
#include "rules/checks.h"

namespace luria {
namespace {

constexpr size_t statuses_that_say_something = 10;

void check_numbers(std::span<const Document> documents, Findings& out) {
    int highest = 0;
    std::map<std::string_view, Views> sharing;
    for (const Document& document : documents) {
        highest = std::max(highest, document.number);
        if (document.duplicate) sharing[document.code].push_back(document.file->path);
    }
    for (const auto& [code, paths] : sharing) {
        for (const std::string_view path : paths) {
            out.add("duplicate-numbers", {path, {}, code}, "{} is also the code of {}{}; the next free number is {}",
                    code, file_name(paths[path == paths.front() ? 1 : 0]), paths.size() > 2 ? " and others" : "",
                    highest + 1)
                .remedy =
                "keep the number for one of them, and for each other run: luria-hook renumber " + shell_quoted(path);
        }
    }
}

void check_legend(const Scheme& scheme, Findings& out) {
    for (const Term& term : scheme.legend) {
        if (std::ranges::any_of(scheme.statuses, [&](auto& word) { return equal_ignoring_case(word, term.name); }))
            continue;
        out.add("status-vocabulary", {scheme.legend_file, {}, term.name}, "\"{}\" is not one of {}", term.name,
                join(scheme.statuses, ", "));
    }
}

void check_variety(const Scheme& scheme, std::span<const Document> documents, Findings& out) {
    std::map<std::string_view, size_t> counts;
    size_t total = 0;
    for (const Document& document : documents) {
        if (document.status.empty()) continue;
        ++counts[document.status];
        ++total;
    }
    if (total < statuses_that_say_something) return;
    const auto [word, count] = *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    if (static_cast<double>(count) / static_cast<double>(total) < scheme.uniform_share) return;
    const At at{scheme.dir, {}, scheme.prefix};
    if (!scheme.uniform_ok.empty()) {
        out.add("acknowledged-uniformity", at, "{} of {} documents are {}: {}", count, total, word,
                collapse_spaces(scheme.uniform_ok));
    } else if (scheme.legend.size() != 1) {
        out.add("inert-status", at, "{} of {} documents are {}", count, total, word);
    }
}

}  // namespace

void check_schemes(const Evidence& evidence, Findings& out) {
    for (const Scheme& scheme : evidence.config().schemes) {
        const std::span<const Document> documents = evidence.record.documents(scheme);
        check_numbers(documents, out);
        if (!scheme.legend_file.empty()) check_legend(scheme, out);
        if (scheme.render == Render::index) check_variety(scheme, documents, out);
    }
}

}  // namespace luria
