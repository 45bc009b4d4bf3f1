#include "hooks/script.h"

#include <span>

#include "base/hash.h"
#include "base/paths.h"

namespace luria {
namespace {

constexpr std::string_view binary_label = "\nbinary=";
constexpr std::string_view plain_call = " run --chain ";
constexpr std::string_view fixing_call = " run --fix --chain ";
constexpr std::string_view seal_label = "# Once edited, this file is yours, and install leaves it alone. Checksum: ";

std::string sealed(std::string_view text) {
    return concat(text, seal_label, to_hex(digest(text)).substr(0, 8), "\n");
}

// The inverse of shell_quoted, up to the end of the line.
std::string unquoted(std::string_view text) {
    std::string word;
    bool quoted = false;
    for (size_t at = 0; at < text.size() && (quoted || text[at] != '\n'); ++at) {
        if (text[at] == '\'') {
            quoted = !quoted;
        } else {
            word += !quoted && text[at] == '\\' ? peek(text, ++at) : text[at];
        }
    }
    return word;
}

}  // namespace

Views hook_names() {
    Views names;
    std::ranges::transform(packaged_hooks(), std::back_inserter(names), &PackagedHook::name);
    return names;
}

std::string hook_script(std::string_view hook, const ScriptOptions& options) {
    const auto packaged = packaged_hooks();
    std::string text(std::ranges::find(packaged, hook, &PackagedHook::name)->text);
    if (options.fix && hook == "pre-commit") text = replace_all(text, plain_call, fixing_call);
    if (!options.binary.empty()) {
        text = replace_all(text, concat(binary_label, "''"), concat(binary_label, shell_quoted(options.binary)));
    }
    return sealed(text);
}

bool is_our_script(std::string_view text) {
    const std::string script = with_line_feeds(text);
    return script == sealed(std::string_view(script).substr(0, script.rfind(seal_label))) ||
           std::ranges::any_of(packaged_hooks(), [&](const PackagedHook& hook) { return hook.text == script; });
}

ScriptOptions options_of(std::string_view script) {
    const size_t at = script.find(binary_label);
    return {at == npos ? "" : unquoted(script.substr(at + binary_label.size())), contains(script, " run --fix ")};
}

bool calls_us(std::string_view text, std::string_view hook, bool serves_one_hook) {
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        const Views words = split(line.substr(0, line.find(" #")), " \t\"';,[]");
        if (line.starts_with('#') || has(words, "echo")) continue;
        const auto program = std::ranges::find_if(words, [&](std::string_view word) {
            return file_name(word) == "luria-hook" || (word == "$binary" && has(words, "--chain"));
        });
        const std::span rest(program, words.end());
        if (has(rest, "run") && has(rest, hook)) return true;
        // That judges a merge rightly too.
        if (serves_one_hook && is_commit_hook(hook) && has(rest, "run") && has(rest, "pre-commit")) return true;
        if (serves_one_hook && has(rest, "lint")) return true;
    }
    return false;
}

}  // namespace luria
