// A story is a shell script that starts in a repository with a clean record, and fails at its first false line.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include <initializer_list>
#include <string_view>

#include "support/sandbox.h"

namespace luria::test {

inline constexpr std::string_view story_words = R"sh(
index=docs/decisions/README.md
log=$HOME/log
# doc NUMBER [BODY [STATUS [TITLE]]]
doc() {
    printf -- '---\nstatus: %s\ntitle: %s\ntags:\n- core\n---\n\n# ADR-%03d: %s\n\n%s\n' "${3:-Active}" \
        "${4:-Decision $1}" "$1" "${4:-Decision $1}" "${2:-Why.}" >"$(printf record/decisions.d/ADR-%03d.md "$1")"
}
script() { mkdir -p "$(dirname "$1")" && printf '%b\n' "$2" >"$1" && chmod +x "$1"; }
keep() { git add -A && git commit -q --no-verify -m step; }
save() { luria-hook index --quiet && keep; }
not() { if "$@"; then return 1; fi; }
# exits CODE COMMAND...
exits() {
    wanted=$1 && shift && got=0
    "$@" >"$log" 2>&1 || got=$?
    cat "$log" >&2
    [ "$got" = "$wanted" ]
}
said() { grep -qF -- "$1" "$log"; }
silent() { [ ! -s "$log" ]; }
commits() { exits 0 git commit -q -m change "$@"; }
# blocked TEXT [OPTION]...
blocked() { text=$1 && shift && exits 1 git commit -q -m change "$@" && said "$text"; }
guards() { doc "${1:-7}" && git add record && blocked $index && luria-hook index --staged && commits; }
listing() { find "$@" -type f -exec cksum {} + | sort && find "$@" -exec ls -ld {} + | awk '{print $1, $9}' | sort; }
)sh";

struct Story {
    std::string_view name;
    std::string_view script;
};

inline void tell(std::initializer_list<Story> stories, std::string_view opening = {}) {
    const Sandbox start;
    start.add_record();
    for (const Story& story : stories) {
        const Sandbox box;
        const Outcome outcome =
            box.run(concat("cp -R '", start.path(), "/.' .\n", story_words, "set -x\n", opening, "\n", story.script));
        INFO(story.name << "\n" << outcome.err);
        CHECK(outcome.code == 0);
    }
}

}  // namespace luria::test
