#include "edit/prune.h"

#include <map>

#include "rules/rules.h"

namespace luria {
namespace {

// By path, then by the directive's place.
using Idle = std::map<std::string, std::map<Place, Strings>>;

Idle find_idle(const Record& record, bool all) {
    Idle idle;
    if (all) {
        Verdict verdict;
        apply_rules(record, render_views(record), {now()}, verdict);
        for (Finding& finding : verdict.findings) {
            if (!finding.idle_arguments.empty()) idle[finding.path][finding.place] = std::move(finding.idle_arguments);
        }
    } else if (record.config().conventions.rich_directives) {
        for (const StaleDirective& stale : record.citations().stale) {
            for (const std::string_view typed : stale.idle) {
                const Document* document = record.document(parse_code(typed, record.lexicon()).canonical);
                if (stale.directive.name != "inactive-ok" || !document || !document->in_force) continue;
                idle[std::string(stale.file->path)][stale.directive.place].emplace_back(typed);
            }
        }
    }
    return idle;
}

// The directive's comment, with its line if it is alone there. `next` is where the next directive starts.
Span whole_comment(std::string_view text, Span directive, size_t next) {
    const std::string_view opening = text.substr(directive.begin);
    const size_t last = skip_back(text, line_end(text, directive.end), is_space);
    Span comment{directive.begin, std::max(directive.end, std::min(last, next))};
    const std::string_view closing = opening.starts_with("<!--") ? "-->" : "*/";
    const size_t close = text.find(closing, directive.end);
    if (opening.starts_with("<!--") && close != npos) {
        comment.end = close + closing.size();
    } else if (opening.starts_with("/*")) {
        // Its further lines may say something else.
        if (close >= last)
            return {skip(text, directive.begin, [](char c) { return c == '/' || c == '*'; }), comment.end};
        comment.end = close + closing.size();
    } else if (close < comment.end && !opening.starts_with("//") && !opening.starts_with('#')) {
        return {directive.begin, close};
    }
    const size_t start = text.size() - without_bom(text).size();
    Span line{std::max(start, line_begin(text, comment.begin)), std::min(line_end(text, comment.end) + 1, text.size())};
    const std::string rest = concat(slice(text, line.begin, comment.begin), slice(text, comment.end, line.end));
    const bool is_alone = trim(rest).empty() || has(Views{"#", ";", "%", "{}", ".."}, trim(rest));
    if (!is_alone) {
        const bool is_first = trim(slice(text, line.begin, comment.begin)).empty();
        return is_first ? Span{comment.begin, skip(text, comment.end, is_blank)}
                        : Span{skip_back(text, comment.begin, is_blank), comment.end};
    }
    const size_t above = line.begin == start ? start : std::max(start, line_begin(text, line.begin - 1));
    if (trim(slice(text, above, line.begin)).empty() && trim(slice(text, line.end, line_end(text, line.end))).empty())
        line.begin = above;
    return line;
}

Splices without_arguments(std::string_view text, Span directive, const Strings& idle) {
    const size_t colon = text.find(':', directive.begin) + 1;
    Splices splices;
    bool any_kept = false;
    for (const std::string_view word : split(slice(text, colon, directive.end), ", \t")) {
        const auto begin = static_cast<size_t>(word.data() - text.data());
        const auto is_gap = [](char c) { return is_blank(c) || c == ','; };
        if (!has(idle, word)) {
            any_kept = true;
        } else if (any_kept) {
            splices.push_back({{skip_back(text, begin, is_gap), begin + word.size()}, ""});
        } else {
            splices.push_back({{begin, skip(text, begin + word.size(), is_gap)}, ""});
        }
    }
    return splices;
}

}  // namespace

bool prune_directives(Plan& plan, const Record& record, bool all) {
    bool changed = false;
    for (const auto& [path, directives] : find_idle(record, all)) {
        const std::string text = plan.lines(path);
        Lines lines(text);
        const std::vector<Directive> written = record.file(path)->facts.directives.all();
        Splices splices;
        for (size_t at = 0; at < written.size(); ++at) {
            const auto idle = directives.find(written[at].place);
            if (idle == directives.end()) continue;
            const Strings& words = idle->second;
            const size_t begin = lines.offset(idle->first);
            const Span span{begin, begin + idle->first.length};
            // Words that are no code excuse nothing either.
            const bool takes_codes = has(Views{"inactive-ok", "unresolved-ok", "mention-ok"}, written[at].name);
            const bool is_needed = std::ranges::any_of(written[at].arguments, [&](std::string_view word) {
                return !has(words, word) && (!takes_codes || !std::ranges::all_of(word, is_letter));
            });
            if (is_needed) {
                std::ranges::move(without_arguments(text, span, words), std::back_inserter(splices));
            } else {
                splices.push_back(
                    {whole_comment(text, span, at + 1 < written.size() ? lines.offset(written[at + 1].place) : npos),
                     ""});
            }
        }
        std::string pruned = spliced(text, std::move(splices));
        changed = changed || pruned.size() < text.size();
        plan.write(path, std::move(pruned));
    }
    return changed;
}

}  // namespace luria
