// The hook's short cut against the full judgement, on thousands of small random edits to records in memory.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <random>

#include "base/hash.h"
#include "base/paths.h"
#include "judge/judge.h"
#include "support/sandbox.h"

namespace luria::test {
namespace {

using Texts = std::map<std::string, std::string>;

// With blob ids, as a commit has them.
class Commit final : public Snapshot {
public:
    explicit Commit(Texts texts) : texts_(std::move(texts)) {
        std::vector<Entry> entries;
        for (const auto& [path, text] : texts_) entries.push_back({path, ids_[path] = digest(text)});
        set_entries(std::move(entries));
    }
    [[nodiscard]] Bytes read(const Entry& entry) const override { return Bytes(texts_.at(std::string(entry.path))); }

private:
    Texts texts_;
    Texts ids_;
};

constexpr const char* toml_config = R"(issue_url = "https://example.com/{n}"
code.globs = ["src/**"]
remotes.UP.repo = "a/b"
schemes.ADR = { dir = "record/decisions.d", output = "docs/decisions" }
schemes.DP = { dir = "record/principles.d", render = "document", output = "docs/design-principles.md" }
journals.log = { dir = "record/log.d", output = "docs/log" }
)";

constexpr const char* yaml_config = R"(issue_url: https://example.com/{n}
code: {globs: ["src/**"]}
remotes: {UP: {repo: a/b}}
vocabularies: {states: {Active: , Proposed: , Rejected: }}
schemes:
  ADR:
    dir: record/decisions.d
    output: docs/decisions
    fields: {status: {vocabulary: states}}
    references: {extends: {scheme: ADR, required: false, explain: cited}}
)";

class Author {
public:
    Author(std::string_view kind, unsigned seed) : kind_(kind), random_(seed) {}

    Texts record() {
        Texts texts{{"src/keep.txt", ""}, {"docs/README.md", "[a](a.md) [b](b.md)\n"}};
        if (kind_ != "plain") texts[std::string(kind_)] = kind_ == "luria.toml" ? toml_config : yaml_config;
        for (int number = 1; number <= 5; ++number) {
            const char* status = number <= 3 ? "Active" : one_of({"Rejected", "Proposed"});
            texts[document(number)] = decision(number, {}, status, "## Part 1");
        }
        texts[document(2)].insert(4, one_of({"extends: ADR-001\n", "formerly: [ADR-tmpaaaa1]\n", "summary: Short\n"}));
        for (int count = 0; count < 14; ++count) add_line(texts[any_path()]);
        return texts;
    }

    void edit(Texts& texts) {
        if (below(30) == 0 && texts.erase("src/luria.toml") == 0) texts["src/luria.toml"] = "";
        for (int count = 1 + below(3) / 2; count > 0; --count) {
            const std::string path = any_path();
            const int way = below(8);
            if (way == 0) {
                texts.erase(path);
            } else if (way < 4) {
                drop_line(texts[path]);
            } else {
                add_line(texts[path]);
            }
        }
    }

private:
    int below(size_t count) { return static_cast<int>(random_() % count); }
    const char* one_of(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }

    [[nodiscard]] std::string document(int number) const {
        return kind_ == "plain" ? concat("docs/adr/", file_name(decision_path(number))) : decision_path(number);
    }

    std::string any_path() {
        if (below(3) == 0) return document(1 + below(3));
        return one_of({"docs/a.md", "docs/a.md", "docs/b.md", "docs/README.md", "docs/design-principles.md", "src/a.c",
                       "src/b.py", "src/new/c.c", "docs/a.png", "notes/far.md", "record/log.d/.keep",
                       "docs/adr/README.md"});
    }

    // Most are sound, or few edits would be small.
    std::string line() {
        const char* pattern =
            below(3) > 0
                ? one_of({"[ADR-00N](TOP/DOCUMENTS/ADR-00N.md)", "[ADR-001](TOP/DOCUMENTS/ADR-001.md)", "`ADR-00N`",
                          "## Part N", "[a](TOP/docs/a.md)", "[b](TOP/docs/b.md)", "[c](TOP/src/a.c)", "Words N.", "",
                          "[p](TOP/DOCUMENTS/ADR-001.md#part-N)", "[p](TOP/docs/a.md#part-N)"})
                : one_of({"ADR-00N", "UP-ADR-00N fixes #N, see #N and principle #N",
                          "[UP-ADR-00N](https://example.com/N)", "`ADR-tmpaaaa1`", "[[ADR-00N]]", "## N. A principle",
                          "[ADR-00N](TOP/DOCUMENTS/ADR-001.md)", "[far](TOP/notes/far.md#part-N)",
                          "[i](TOP/docs/decisions/README.md#nowhere)", "[i](TOP/docs/decisions/README.md)",
                          "[c](TOP/src/a.c#x.md) [n](TOP/src/new) ![i](TOP/docs/a%2Epng)",
                          "<!-- target-ok-file: TOP/src/a.c — why -->",
                          "<!-- target-ok-file: TOP/docs/a.md#part-N — why -->",
                          "<!-- inactive-ok-file: ADR-004 — why -->", "<!-- inactive-ok: ADR-00N — why -->",
                          "<!-- mention-ok-file: ADR-001 — why -->", "```"});
        return replace_all(replace_all(pattern, "DOCUMENTS", folder_of(document(1))), "N",
                           std::to_string(1 + below(6)));
    }

    static size_t body_of(std::string_view text) { return text.starts_with("---") ? text.find("\n# ") + 1 : 0; }

    size_t any_line(std::string_view text) {
        const size_t first = body_of(text) == 0 ? 0 : line_end(text, body_of(text)) + 1;
        return line_begin(text, first + below(text.size() - first + 1));
    }

    // Documents lie two folders down, and other prose mostly one.
    void add_line(std::string& text) {
        text.insert(any_line(text), replace_all(line(), "TOP", body_of(text) == 0 ? ".." : "../..") + "\n");
    }

    void drop_line(std::string& text) {
        const size_t begin = any_line(text);
        text.erase(begin, line_end(text, begin) + 1 - begin);
    }

    std::string_view kind_;
    std::mt19937 random_;
};

Strings described(const Verdict& verdict) {
    Strings lines;
    for (const Finding& finding : verdict.findings) lines.push_back(concat(finding.path, ": ", finding.message));
    return lines;
}

void add_views(Texts& texts) {
    Timings timings;
    Judge judge({}, Cache(), timings);
    for (const auto& record : judge.records(std::make_shared<Commit>(texts))) {
        for (const Page& page : render_views(*record).pages) texts[page.path] = page.text;
    }
}

TEST_CASE("the hook finds what a full judgement finds, after any small edit", "[cache]") {
    const std::string_view kind = GENERATE("luria.toml", "luria.yaml", "plain");
    const int rounds = parse_number(environment("LURIA_TEST_ROUNDS")).value_or(25);
    int passed_unjudged = 0;
    int had_news = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        Author author(kind, seed);
        Texts texts = author.record();
        if (seed % 2 == 0) add_views(texts);
        Timings timings;
        Judge judge({}, Cache(), timings);
        for (int step = 0; step < 20; ++step) {
            CAPTURE(kind, seed, step);
            const SnapshotPtr before = std::make_shared<Commit>(texts);
            author.edit(texts);
            Question question{std::make_shared<Commit>(texts), {[&] { return SnapshotPtr(before); }}};
            const Verdict full = judge.verdict(question).value_or(Verdict());
            question.for_hook = true;
            const Verdict hook = judge.verdict(question).value_or(Verdict());
            REQUIRE(described(hook) == described(full));
            passed_unjudged += hook.old_warnings < full.old_warnings ? 1 : 0;
            had_news += full.findings.empty() ? 0 : 1;
        }
    }
    CHECK(passed_unjudged > 3 * rounds);
    CHECK(had_news > 2 * rounds);
}

TEST_CASE("the hook sees a small edit's effect on what it did not touch", "[cache]") {
    struct FarEffect {
        Texts before;
        Texts edited;  // `-` deletes
        const char* rule;
    };
    const std::string first = decision_path(1);
    const std::string extends = replace_all(decision(2, {}, "Active", "@"), "status:", "extends: ADR-001\nstatus:");
    const FarEffect each = GENERATE_COPY(
        FarEffect{{{"luria.yaml", yaml_config}, {decision_path(2), replace_all(extends, "@", "[one](ADR-001.md)")}},
                  {{decision_path(2), extends}},
                  "unexplained-relations"},
        FarEffect{{{"luria.yaml", yaml_config}, {"src/a.c", "// mention-ok-file: ADR-001 — why\nADR-001\n"}},
                  {{"src/a.c", "// mention-ok-file: ADR-001 — why\n"}},
                  "stale-directives"},
        FarEffect{{{"luria.toml", replace_all(toml_config, "docs/design-principles.md", "docs/rendered.md")},
                   {"docs/a.md", "By principle #3.\n"},
                   {"docs/design-principles.md", ""}},
                  {{"docs/design-principles.md", "## 3. Be brief\n"}},
                  "bare-references"},
        FarEffect{{{"docs/a.md", "<!-- target-ok-file: b.md#x — why -->\n\n[b](b.md#x)\n"}, {"docs/b.md", ""}},
                  {{"docs/a.md", "<!-- target-ok-file: b.md#x — why -->\n"}, {"docs/b.md", "## X\n"}},
                  "stale-directives"},
        FarEffect{{{"docs/a.md", "<!-- target-ok-file: b.png — why -->\n\n![b](b.png)\n"}},
                  {{"docs/a.md", "<!-- target-ok-file: b.png — why -->\n"}, {"docs/b.png", ""}},
                  "stale-directives"},
        FarEffect{{{"docs/a.md", "![b](b%2Epng)\n"}, {"docs/b.png", ""}}, {{"docs/b.png", "-"}}, "broken-targets"},
        FarEffect{{{"src/a.c", ""}}, {{"src/luria.toml", ""}}, "stale-views"});
    CAPTURE(each.before, each.edited);
    Texts texts = each.before;
    texts[first] = decision(1);
    const SnapshotPtr before = std::make_shared<Commit>(texts);
    for (const auto& [path, text] : each.edited) texts[path] = text;
    std::erase_if(texts, [](const auto& file) { return file.second == "-"; });
    Timings timings;
    const auto verdict = Judge({}, Cache(), timings)
                             .verdict({.snapshot = std::make_shared<Commit>(texts),
                                       .bases = {[&] { return SnapshotPtr(before); }},
                                       .for_hook = true});
    const std::vector<Finding> findings = verdict.value_or(Verdict()).findings;
    CHECK(std::ranges::count(findings, each.rule, &Finding::rule) > 0);
}

TEST_CASE("the hook passes everyday edits without judging the record", "[cache]") {
    const Sandbox box;
    box.add_record();
    const std::string edit =
        GENERATE(R"(printf '\n## More\n\nSee [ADR-002](ADR-002.md).\n' >>record/decisions.d/ADR-001.md)",
                 "echo '// ADR-001' >src/new.c", "git rm -q src/cache.c", "git mv src/cache.c src/store.c");
    box.write("src/other.c", "");
    box.commit();
    CAPTURE(edit);
    const Outcome hook = box.run(edit + " && git add -A && luria-hook run pre-commit --timings");
    CHECK(hook.code == 0);
    CHECK(hook.says("compare"));
    CHECK_FALSE(hook.says("rules"));
}

}  // namespace
}  // namespace luria::test
