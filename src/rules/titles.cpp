#include "rules/titles.h"

#include <array>

#include "base/text.h"
#include "base/unicode.h"

namespace luria {
namespace {

struct Spelling {
    std::string_view letter;
    std::string_view name;
};

// Letters that Unicode does not take apart, by the names that are also their TeX commands.
constexpr auto spellings = std::to_array<Spelling>(
    {{"α", "alpha"}, {"β", "beta"},    {"γ", "gamma"},   {"δ", "delta"}, {"ε", "epsilon"}, {"ζ", "zeta"},
     {"η", "eta"},   {"θ", "theta"},   {"ι", "iota"},    {"κ", "kappa"}, {"λ", "lambda"},  {"μ", "mu"},
     {"ν", "nu"},    {"ξ", "xi"},      {"ο", "omicron"}, {"π", "pi"},    {"ρ", "rho"},     {"σ", "sigma"},
     {"τ", "tau"},   {"υ", "upsilon"}, {"φ", "phi"},     {"χ", "chi"},   {"ψ", "psi"},     {"ω", "omega"},
     {"ø", "o"},     {"ł", "l"},       {"ı", "i"},       {"æ", "ae"},    {"œ", "oe"}});
constexpr auto printed_commands =
    std::to_array<std::string_view>({"log", "ln", "exp", "max", "min", "sin", "cos", "ss", "tex", "latex"});

// What a TeX command prints, as far as that is letters. Others set a font or an accent, or print a sign.
std::string printed(std::string_view command, bool spell_signs) {
    const std::string name = lower(command.substr(command.starts_with("var") ? 3 : 0));
    if (name == "ell") return "l";
    const bool is_letters =
        std::ranges::find(spellings, name, &Spelling::name) != spellings.end() || has(printed_commands, name);
    return is_letters || spell_signs ? name : "";
}

std::string without_markup(std::string_view title, bool spell_signs) {
    std::string text;
    for (size_t at = 0; at < title.size(); ++at) {
        const size_t word = at + (title.substr(at).starts_with("</") ? 2 : 1);
        const size_t end = is_one_of(title[at], "\\<&") ? skip(title, word, is_letter) : word;
        if (end > word && title[at] == '\\') {
            text += printed(slice(title, word, end), spell_signs && peek(title, end) != '{');
            at = end - 1;
        } else if (end > word && peek(title, end) == (title[at] == '<' ? '>' : ';')) {
            at = end;
        } else {
            text += title[at];
        }
    }
    return text;
}

std::string essence(std::string_view title, bool spell_signs) {
    std::string text = letters_and_digits(without_markup(title, spell_signs));
    if (std::ranges::all_of(text, is_ascii)) return text;
    for (const Spelling& spelling : spellings) text = replace_all(text, spelling.letter, spelling.name);
    return text;
}

}  // namespace

bool is_same_title(std::string_view one, std::string_view other) {
    // `\infty` may be typed as `∞`, or as `infty`.
    return one == other || essence(one, false) == essence(other, false) || essence(one, true) == essence(other, true);
}

}  // namespace luria
