// One file to its facts: frontmatter, Markdown, codes, directives and generated pages. The first byte picks the
// Reading.
#include "scan/scan.h"

#include <array>

#include "base/saving.h"
#include "config/load.h"
#include "fuzz.h"
#include "scan/versions.h"

namespace luria::test {
namespace {

Lexicon lexicon_of(const char* name, const char* text) {
    return Lexicon(load_configs(*with_changes(nullptr, {{name, text}}), {}).at(0));
}

void check_places(const Facts& facts, std::string_view text) {
    std::vector<size_t> widths;
    for (size_t at = 0; at <= text.size(); at = line_end(text, at) + 1) widths.push_back(line_end(text, at) - at);
    const auto check = [&](const auto& list) {
        for (const auto& item : list) {
            insist(item.place.line <= widths.size(), "a place is on a line of the file");
            insist(item.place.line == 0 || item.place.column <= widths[item.place.line - 1] + 1,
                   "a place starts within its line");
        }
    };
    check(facts.fields);
    check(facts.mentions);
    check(facts.links);
    check(facts.wikilinks);
    check(facts.directives);
}

}  // namespace

void fuzz(std::string_view input) {
    static const auto lexicons = std::to_array({
        lexicon_of("luria.toml",
                   "schemes.ADR = {dir = 'a'}\nschemes.DP = {dir = 'p', render = 'document', output = 'p.md'}\n"
                   "remotes.UP = {repo = 'a/b'}\nremotes.RFC = {uid = '(\\d+)(?:\\.\\d+)?', url = 'u', delim = ':'}"),
        lexicon_of("luria.yaml", "remotes: {UP: {repo: a/b}}"),
        lexicon_of("adr/1-a.md", ""),
    });
    static constexpr auto readings = std::to_array<Reading>({{Syntax::markdown, true, true, true},
                                                             {Syntax::markdown, true, false, true, true, true},
                                                             {Syntax::markdown},
                                                             {Syntax::python},
                                                             {Syntax::other},
                                                             {Syntax::page},
                                                             {Syntax::pending_report},
                                                             {Syntax::reference_report}});
    if (input.empty()) return;
    const auto choice = static_cast<uint8_t>(input.front());
    const Reading reading = readings.at(choice % readings.size());
    const Lexicon& lexicon = lexicons.at(choice / readings.size() % lexicons.size());
    const std::string_view text = input.substr(1);

    const std::string bytes = scan(text, reading, lexicon);
    const Facts facts = unpack_facts(bytes);
    if (is_saved_oddly(text)) return;  // places are those of the decoded text
    check_places(facts, text);
    if (contains(text, "\r") || text.starts_with(byte_order_mark)) return;
    const std::string other_bytes = scan(concat(byte_order_mark, replace_all(text, "\n", "\r\n")), reading, lexicon);
    const Facts from_windows = unpack_facts(other_bytes);
    // A YAML library may word a problem differently for a carriage return.
    if (facts.header == Header::unreadable) return insist(from_windows.header == facts.header, "CRLF mends no header");
    insist(same_meaning(facts, from_windows), "CRLF and a byte order mark change no fact");
}

}  // namespace luria::test
