// What reads a file in order to change it: the frontmatter editor, and the search for a place for a comment. The first
// line is the file's name.
#include "base/paths.h"
#include "base/saving.h"
#include "config/load.h"
#include "edit/comments.h"
#include "edit/header.h"
#include "fuzz.h"

namespace luria::test {
namespace {

void add_comments(const File& file, std::string_view text) {
    static const Lexicon lexicon(load_configs(*with_changes(nullptr, {{"luria.toml", ""}}), {}).at(0));
    const std::string facts = scan(text, file.reading, lexicon);
    const Excuse excuse{"inactive-ok", "ADR-001 — why"};
    Commenter commenter(file, text, lexicon);
    const auto check = [&](const Splice& splice) {
        insist(splice.span.begin == splice.span.end && splice.span.end <= text.size(), "a comment only adds bytes");
    };
    for (const Mention& mention : unpack_facts(facts).mentions) {
        if (const auto placed = commenter.beside(mention.place, excuse)) check(placed->splice);
    }
    if (const auto splice = commenter.at_end(excuse)) check(*splice);
}

void edit_header(const std::string& path, std::string_view text) {
    Plan plan(with_changes(nullptr, {{path, std::string(text)}}));
    const std::string_view body = text.substr(read_frontmatter(text).body);
    HeaderEditor editor(plan, path);
    may_refuse([&] { editor.set("status", "Superseded", "title"); });
    may_refuse([&] { editor.add("tags", "a: b"); });
    may_refuse([&] { editor.remove_if("formerly", [](std::string_view value) { return value.size() % 2 == 0; }); });
    may_refuse([&] { editor.erase("summary"); });
    insist(plan.text(path).ends_with(body), "an edit of the frontmatter keeps the body");
}

}  // namespace

void fuzz(std::string_view input) {
    const std::string path = join_path("", take_line(input));
    if (path.empty() || !is_safe_path(path) || is_saved_oddly(input)) return;
    add_comments({.path = path, .reading = {syntax_of(path), is_markdown(path)}}, input);
    if (is_markdown(path)) edit_header(path, input);
}

}  // namespace luria::test
