// Each prefix is looked for with memchr, and a candidate is checked by hand where it is found. Issue numbers and
// principle phrases are found from their `#`, backwards. Overlaps go to the kind that CodeKind lists first.
#include "scan/codes.h"

#include <array>
#include <charconv>

#include "base/text.h"

namespace luria {
namespace {

constexpr size_t max_local_digits = 5;
constexpr size_t max_digits = 4;
constexpr size_t temporary_tail_size = 8;

// The end of 1 to `most` digits at `at` that no word character follows; npos if there are none such.
size_t end_of_number(std::string_view text, size_t at, size_t most) {
    const size_t end = skip(text.substr(0, at + most), at, is_digit);
    return end > at && !is_word(peek(text, end)) ? end : npos;
}

int number_in(std::string_view text, size_t begin, size_t end) {
    return parse_number(slice(text, begin, end)).value_or(0);
}

// The number after a local prefix that ends at `at`: `-12` or ` 12`, and in a loose record also `12` or ` #12`.
std::optional<Span> local_number(std::string_view text, size_t at, bool loose) {
    const bool parted = is_one_of(peek(text, at), "- ");
    if (!parted && !loose) return std::nullopt;
    size_t digits = at + (parted ? 1 : 0);
    if (loose && peek(text, digits) == '#') ++digits;
    const size_t end = end_of_number(text, digits, loose ? max_digits : max_local_digits);
    if (end == npos) return std::nullopt;
    // A date (ADR-2024-01-31) or a version (ADR 2.0) names no record.
    const bool goes_on = is_digit(peek(text, end + 1)) && (text[end] == '.' || (text[end] == '-' && end - digits == 4));
    return loose && goes_on ? std::nullopt : std::optional(Span{digits, end});
}

std::optional<Code> local_at(std::string_view text, size_t at, std::string_view prefix, bool loose) {
    const size_t after = at + prefix.size();
    // `SDK-ADR-12` is most likely another project's.
    if (loose && peek(text, at - 1) == '-' && is_upper(peek(text, at - 2))) return std::nullopt;
    if (const auto digits = local_number(text, after, loose)) {
        return Code{
            {at, digits->end}, CodeKind::local, numbered_code(prefix, number_in(text, digits->begin, digits->end))};
    }
    const size_t end = after + 1 + temporary_tail_size;
    if (loose || peek(text, after) != '-' || is_word(peek(text, end))) return std::nullopt;
    const std::string_view tail = slice(text, after + 1, end);
    if (!is_temporary_tail(tail)) return std::nullopt;
    return Code{{at, end}, CodeKind::temporary, concat(prefix, "-", tail)};
}

std::optional<Code> remote_at(std::string_view text, size_t at, const Lexicon::Foreign& remote, bool issues) {
    const size_t after = at + remote.prefix.size();
    if (issues && text.substr(after).starts_with("-#")) {
        const size_t end = end_of_number(text, after + 2, max_local_digits);
        if (end != npos) return Code{{at, end}, CodeKind::remote_issue, std::string(slice(text, at, end))};
    }
    if (!text.substr(after).starts_with(remote.delim)) return std::nullopt;
    const size_t tail = after + remote.delim.size();
    if (remote.uid) {
        constexpr size_t longest_uid = 1024;  // keeps the work linear, whatever the pattern
        const auto groups = remote.uid->match_at(text.substr(tail, longest_uid), 0);
        if (!groups || groups->front().empty()) return std::nullopt;
        const size_t end = tail + groups->front().size();
        return Code{{at, end}, CodeKind::remote, std::string(slice(text, at, end))};
    }
    const size_t dash = skip(text.substr(0, tail + 10), tail, is_upper);
    const size_t end = dash >= tail + 2 && peek(text, dash) == '-' ? end_of_number(text, dash + 1, max_digits) : npos;
    if (end == npos) return std::nullopt;
    return Code{{at, end}, CodeKind::remote, numbered_code(slice(text, at, dash), number_in(text, dash + 1, end))};
}

// Where one of `words` starts, if it ends at `end` and is a word of its own; else npos. Longer ones come first.
template <size_t count>
size_t word_before(std::string_view text, size_t end, const std::array<std::string_view, count>& words) {
    for (const std::string_view word : words) {
        if (!ends_ignoring_case(text.substr(0, end), word)) continue;
        if (!is_word(word[0]) || !is_word(peek(text, end - word.size() - 1))) return end - word.size();
    }
    return npos;
}

// Reads `#12` and what leads up to it. It remembers the previous one, since a list inherits its first one's meaning.
class NumberSigns {
public:
    NumberSigns(std::string_view text, const Lexicon& lexicon) : text_(text), lexicon_(lexicon) {}

    std::optional<Code> read(size_t at) {
        const size_t end = end_of_number(text_, at + 1, max_digits);
        if (end == npos) return std::nullopt;
        auto code = principle(at, end);
        if (!code) code = issue(at, end);
        if (code) previous_ = *code;
        return code;
    }

private:
    static constexpr auto joiners = std::to_array<std::string_view>({",", ";", "&", "/", "+", "and", "or"});
    static constexpr auto principle_words =
        std::to_array<std::string_view>({"design-principles.md", "design principles", "design-principles",
                                         "design principle", "design-principle", "principles", "principle", "dp"});
    static constexpr auto cues = std::to_array<std::string_view>(
        {"issues", "issue", "prs", "pr", "pull requests", "pull request", "resolves", "resolve", "fixes", "fixed",
         "fix", "closes", "close", "tracked in", "toward"});

    // Whether only white space and between `least` and `most` joiners part the previous number from `at`.
    [[nodiscard]] bool follows_previous(size_t at, size_t least, size_t most) const {
        for (size_t count = 0; count <= most && at != npos; ++count) {
            at = skip_back(text_, at, is_space);
            if (at == previous_.span.end) return count >= least;
            at = word_before(text_, at, joiners);
        }
        return false;
    }

    [[nodiscard]] std::optional<Code> principle(size_t at, size_t end) const {
        if (lexicon_.principle_prefix.empty()) return std::nullopt;
        const bool bold = text_.substr(0, at).ends_with("**") && text_.substr(end).starts_with("**");
        Span span{at - (bold ? 2 : 0), end + (bold ? 2 : 0)};
        const size_t phrase = word_before(text_, skip_back(text_, span.begin, is_space), principle_words);
        if (phrase != npos) {
            span.begin = phrase;
        } else if (previous_.kind != CodeKind::principle || !follows_previous(span.begin, 1, 1)) {
            return std::nullopt;
        }
        return Code{span, CodeKind::principle, numbered_code(lexicon_.principle_prefix, number_in(text_, at + 1, end))};
    }

    [[nodiscard]] std::optional<Code> issue(size_t at, size_t end) const {
        const char before = peek(text_, at - 1);
        if (is_word(before) || is_one_of(before, "&#/")) return std::nullopt;
        const bool cued = word_before(text_, skip_back(text_, at, is_space), cues) != npos ||
                          (previous_.cued && follows_previous(at, 0, 2));
        return Code{{at, end}, CodeKind::issue, concat("#", std::to_string(number_in(text_, at + 1, end))), cued};
    }

    std::string_view text_;
    const Lexicon& lexicon_;
    Code previous_;
};

// Adds what `read` finds at each `needle` to `codes`, unless it overlaps one that is there.
template <class Read>
void claim(std::vector<Code>& codes, std::string_view text, std::string_view needle, Read read) {
    const size_t earlier = codes.size();
    size_t rival = 0;
    for (size_t at = text.find(needle); at != npos; at = text.find(needle, at + 1)) {
        std::optional<Code> code = read(at);
        if (!code) continue;
        while (rival < earlier && codes[rival].span.end <= code->span.begin) ++rival;
        if (rival < earlier && codes[rival].span.begin < code->span.end) continue;
        at = code->span.end - 1;
        codes.push_back(std::move(*code));
    }
    std::ranges::inplace_merge(codes, codes.begin() + static_cast<ptrdiff_t>(earlier), {},
                               [](const Code& code) { return code.span.begin; });
}

}  // namespace

Lexicon::Lexicon(const Config& config)
    : prose_fields(config.conventions.prose_fields),
      rich_directives(config.conventions.rich_directives),
      loose_codes(config.conventions.adr_folders) {
    for (const Scheme& scheme : config.schemes) {
        if (!has(prefixes, scheme.prefix)) prefixes.push_back(scheme.prefix);
        if (scheme.render == Render::document && principle_prefix.empty()) principle_prefix = scheme.prefix;
    }
    for (const Remote& remote : config.remotes) remotes.push_back({remote.prefix, remote.delim, remote.uid});
    std::ranges::stable_sort(remotes, std::greater(), [](const Foreign& remote) { return remote.prefix.size(); });
}

std::string Lexicon::key() const {
    std::string bytes = packed(Strings{packed(prefixes), packed(prose_fields), principle_prefix});
    bytes += packed(std::array{rich_directives, loose_codes});
    for (const Foreign& remote : remotes) {
        bytes += packed(Strings{remote.prefix, remote.delim, remote.uid ? remote.uid->pattern() : ""});
    }
    return bytes;
}

std::string numbered_code(std::string_view prefix, int number) {
    std::string code(prefix);
    code += '-';
    if (number < 100) code += '0';
    if (number < 10) code += '0';
    std::array<char, 12> digits{};
    return code.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

bool is_temporary_tail(std::string_view tail) {
    return tail.size() == temporary_tail_size && tail.starts_with("tmp") &&
           std::ranges::all_of(tail, [](char c) { return is_lower(c) || is_digit(c); });
}

std::vector<Code> find_codes(std::string_view text, const Lexicon& lexicon, bool in_prose) {
    std::vector<Code> codes;
    if (in_prose) codes.reserve(16);
    const auto starts_word = [&](size_t at) { return !is_word(peek(text, at - 1)); };
    for (const Lexicon::Foreign& remote : lexicon.remotes) {
        claim(codes, text, remote.prefix, [&](size_t at) {
            return starts_word(at) ? remote_at(text, at, remote, lexicon.rich_directives) : std::nullopt;
        });
    }
    for (const std::string& prefix : lexicon.prefixes) {
        claim(codes, text, prefix, [&](size_t at) {
            return starts_word(at) ? local_at(text, at, prefix, lexicon.loose_codes) : std::nullopt;
        });
    }
    if (in_prose && !lexicon.loose_codes) {
        claim(codes, text, "#", [signs = NumberSigns(text, lexicon)](size_t at) mutable { return signs.read(at); });
    }
    return codes;
}

Code parse_code(std::string_view text, const Lexicon& lexicon) {
    const auto whole = [&](const std::optional<Code>& code) { return code && code->span.end == text.size(); };
    for (const Lexicon::Foreign& remote : lexicon.remotes) {
        if (!text.starts_with(remote.prefix)) continue;
        if (auto code = remote_at(text, 0, remote, lexicon.rich_directives); whole(code)) return std::move(*code);
    }
    for (const std::string& prefix : lexicon.prefixes) {
        if (!starts_ignoring_case(text, prefix)) continue;
        if (auto code = local_at(text, 0, prefix, lexicon.loose_codes); whole(code)) return std::move(*code);
    }
    auto code = text.starts_with('#') ? NumberSigns(text, lexicon).read(0) : std::nullopt;
    if (!whole(code)) return {};
    code->cued = true;
    return std::move(*code);
}

}  // namespace luria
