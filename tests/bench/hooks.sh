#!/bin/sh
# Times the installed pre-commit hook, `ci` and the Action's step in a clone of REPOSITORY, and lefthook doing nothing.
# usage: tests/bench/hooks.sh BINARY REPOSITORY    needs hyperfine; lefthook is left out unless it is on PATH
set -eu
top=$(cd "$(dirname "$0")/../.." && pwd)
binary=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone -q "$2" "$scratch/clone"
cd "$scratch/clone"
git config user.name Bench
git config user.email bench@example.invalid

# measure NAME COMMAND...
measure() {
    name=$1
    shift
    hyperfine -N --warmup 3 --runs "${RUNS:-30}" --style none --export-csv ../times.csv "$@" 2>/dev/null
    awk -F, -v name="$name" 'NR > 1 { printf "%-36s %7.1f ms\n", name, $4 * 1000 }' ../times.csv
}

if command -v lefthook >/dev/null; then
    git clone -q . ../other
    printf 'pre-commit:\n  commands:\n    nothing:\n      run: "true"\n' >../other/lefthook.yml
    (cd ../other && git add lefthook.yml && lefthook install >/dev/null && measure "lefthook" .git/hooks/pre-commit)
fi

"$binary" install --quiet
document=$(git ls-files | grep -E '/ADR-[0-9]+[^/]*\.md$' | tail -n 1)
# Each run gets an index that no earlier one has judged.
reword="sh -c 'echo More. >>$document && git add -u'"
measure "hook, reworded text" --prepare "$reword" .git/hooks/pre-commit

echo 'A new file.' >new-file.txt
git add new-file.txt
measure "hook, a new file" --prepare "$reword" .git/hooks/pre-commit

git commit -q -m change
printf '\nSee %s.\n' "$(git ls-files | grep -oE '/ADR-[0-9]+' | head -n 1 | tr -d /)" >>"$document"
git add -u
if .git/hooks/pre-commit >/dev/null; then exit 1; fi
measure "hook, blocked" --prepare "$reword" --ignore-failure .git/hooks/pre-commit

# A runner has no cache.
git reset -q --hard
rm -rf .git/luria-hook
printf '{"before": "%s"}' "$(git rev-parse HEAD~)" >../event.json
export GITHUB_ACTIONS=true GITHUB_EVENT_NAME=push GITHUB_EVENT_PATH="$scratch/event.json"
export GITHUB_OUTPUT="$scratch/output" GITHUB_STEP_SUMMARY="$scratch/summary" RUNNER_TEMP="$scratch" LURIA_HOOK="$binary"
measure "ci" "'$binary' ci"
measure "the Action's step" "bash '$top/scripts/action' judge"
