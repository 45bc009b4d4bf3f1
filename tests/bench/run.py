#!/usr/bin/env python3
"""Time luria-hook beside git and its peers, and print the tables of docs/performance.md."""

import argparse
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import plot
from timing import Job, medians, output, peak_megabytes

HERE = Path(__file__).resolve().parent
TOP = HERE.parent.parent
GENERATED = {"small": ["make_record.py", "small"], "medium": ["make_record.py", "medium"],
             "large": ["make_record.py", "large"], "monorepo": ["make_record.py", "monorepo"],
             "yaml": ["make_yaml_record.py"], "large-x10": ["make_record.py", "large", "--scale", "10"]}
# What lint reads, or less: leaving a blob out only helps git.
READ = ["luria.toml", "luria.yaml", "README.md", "record/*.md", "docs/*.md", "src/*.py", "src/*.ts", "luria/*.py",
        "tests/*.py"]
DOCUMENT = re.compile(r"(?i)(^record/[^/]+/(adr|note)-\d+|/adr-\d+[^/]*|(^|/)(adrs?|decisions)/\d+[^/]*)\.md$")
EDITS = {"text": "text edited", "link": "a link added", "file": "a source file added", "title": "title edited",
         "later-title": "title edited, parent never judged"}


@dataclass
class Bench:
    binary: str
    seconds: float
    name: str
    folder: Path

    def __post_init__(self) -> None:
        self.documents = [path for path in self.git("ls-files").splitlines() if DOCUMENT.search(path)]
        self.base = self.git("rev-parse", "base").strip()
        self.edits = itertools.count()
        self.source_folder = Path(self.git("ls-files", "*.py", "*.go").splitlines()[-1]).parent

    def git(self, *words: str) -> str:
        return output(self.folder, "git", *words)

    def reset(self) -> None:
        self.git("reset", "-q", "--hard", self.base)

    def compare(self, work: str, ours: Job, peer: str, theirs: Job) -> tuple[float, float]:
        mine, other = medians(self.folder, [ours, theirs], self.seconds)
        self.show(work, mine, peer, other)
        return mine, other

    def show(self, work: str, mine: float, peer: str, other: float) -> None:
        ratio = f"{mine / other:.2f}" if mine * 20 > other else f"1/{other / mine:,.0f}"
        print(f"| {work} | {self.name} | {mine:.1f} | {peer} | {other:.1f} | {ratio} |", flush=True)

    def stage_edit(self, kind: str) -> None:
        """Each round edits another document, on top of the base, so that nothing of it is cached."""
        number = next(self.edits)
        self.reset()
        path = self.documents[number * 7 % len(self.documents)]
        text = (self.folder / path).read_text()
        if kind == "later-title":
            (self.folder / path).write_text(f"{text}\nAn earlier thought, number {number}.\n")
            self.git("commit", "-q", "--no-verify", "-am", "earlier")
        if kind == "file":
            path, text = f"{self.source_folder}/new_{number}.py", f"# Number {number}.\n"
        elif kind.endswith("title"):
            text = re.sub(r"(?m)^(title: ['\"]?|# [A-Z]+-\w+: |# (?=\D))", rf"\1Now{number} ", text, count=2)
        elif kind == "link":
            text += f"\nSee [part {number}](.).\n"
        else:
            text += f"\nOne more thought, number {number}.\n"
        (self.folder / path).write_text(text)
        self.git("add", path)

    def hook_job(self, kind: str) -> Job:
        return Job([".git/hooks/pre-commit"], (0, 1) if kind.endswith("title") else (0,), lambda: self.stage_edit(kind),
                   variables={"GIT_INDEX_FILE": ".git/index"})

    def hook(self, kind: str) -> tuple[float, float]:
        times = self.compare(f"hook, {EDITS[kind]}", self.hook_job(kind), "`git commit`",
                             Job(["git", "commit", "-q", "--no-verify", "-m", "edit"]))
        self.reset()
        return times

    def lint(self, *words: str) -> Job:
        return Job([self.binary, "lint", *words], (0, 1))

    def uncached(self, floor: str | None) -> tuple[float, float]:
        ours = self.lint("--staged", "--no-cache")
        if self.name == "plain":
            return self.compare("uncached lint", ours, "`git grep`", Job(["git", "grep", "--cached", "-c", "ADR"]))
        ids = self.folder / ".git/bench-blobs"
        ids.write_text("".join(line.split()[1] + "\n" for line in self.git("ls-files", "-s", *READ).splitlines()))
        theirs = Job(["git", "cat-file", "--batch", "--buffer"], stdin=ids)
        floors = {f"floor: {work}": Job([floor, work]) for work in ("read", "parse")} if floor else {}
        other, mine, *least = medians(self.folder, [theirs, ours, *floors.values()], self.seconds)
        for work, time in zip(["uncached lint", *floors], [mine, *least]):
            self.show(work, time, "`git cat-file`", other)
        return mine, other

    def status(self) -> None:
        self.compare("lint of the work tree", self.lint(), "`git status`", Job(["git", "status"]))

    def memory(self) -> None:
        size = sum((self.folder / path).stat().st_size for path in self.git("ls-files").splitlines()) / 1e6
        peak = peak_megabytes(self.folder, self.lint("--staged", "--no-cache").command)
        print(f"| peak memory, uncached (MB) | {self.name} | {peak:.0f} | its files | {size:.0f} | {peak / size:.2f} |")

    def commands(self) -> None:
        """Those that write run with --dry-run, so that each round finds the same record."""
        code, other = (Path(self.documents[at]).stem for at in (0, 1))
        for words in (["index", "--check"], ["link"], ["list"], ["refs", code], ["graph"], ["remotes"],
                      ["new", "--dry-run", "A title"], ["repair", "--dry-run"], ["supersede", "--dry-run", code, other],
                      ["renumber", "--dry-run", self.documents[0]]):
            self.compare(f"`{words[0]}`", Job([self.binary, *words, "--no-cache"], (0, 1)), "uncached lint",
                         self.lint("--staged", "--no-cache"))

    def ci(self) -> None:
        """A push of one edit, on a runner with no cache."""
        self.stage_edit("link")
        self.git("commit", "-q", "--no-verify", "-m", "edit")
        scratch = self.folder / ".git"
        (scratch / "bench-event").write_text(f'{{"before": "{self.base}"}}')
        shutil.rmtree(scratch / "luria-hook", ignore_errors=True)
        variables = {"GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": "push", "RUNNER_TEMP": str(scratch),
                     "GITHUB_EVENT_PATH": str(scratch / "bench-event"), "GITHUB_OUTPUT": os.devnull,
                     "GITHUB_STEP_SUMMARY": os.devnull, "LURIA_HOOK": self.binary}
        for work, command in (("`ci`", [self.binary, "ci"]),
                              ("the Action's step", ["bash", str(TOP / "scripts/action"), "judge"])):
            self.compare(work, Job(command, variables=variables), "uncached lint", self.lint("--staged", "--no-cache"))
        self.reset()

    def lefthook(self, program: str) -> None:
        config = self.folder / ".git/lefthook.yml"
        config.write_text('pre-commit:\n  commands:\n    nothing:\n      run: "true"\n')
        self.compare("hook, text edited", self.hook_job("text"), "lefthook running `true`",
                     Job([program, "run", "--no-auto-install", "pre-commit"],
                         variables={"LEFTHOOK_CONFIG": str(config)}))
        self.reset()

    def peers(self, options: argparse.Namespace) -> None:
        if options.python:
            python = Job([options.python, "-m", "luria.cli", "lint"], (0, 1))
            # A command that follows Python's at once would find the processor's caches cold.
            ours = medians(self.folder, [self.lint("--staged"), self.lint("--staged", "--no-cache")], self.seconds)
            theirs = medians(self.folder, [python], 0)[0]
            for work, mine in zip(("cached lint", "uncached lint"), ours):
                self.show(work, mine, "Python Luria", theirs)
        if options.lefthook:
            self.lefthook(options.lefthook)
        if options.lychee:
            self.compare("uncached lint of the work tree", self.lint("--no-cache"), "`lychee --offline`",
                         Job([options.lychee, "--offline", *self.git("ls-files", "*.md").splitlines()], (0, 2)))


def prepare(name: str, folder: Path, options: argparse.Namespace) -> None:
    if name in GENERATED:
        script, *words = GENERATED[name]
        subprocess.run([sys.executable, str(HERE / script), *words, str(folder), "--seed", str(options.seed)],
                       check=True)
        output(folder, options.binary, "index")
        output(folder, "git", "add", "-A")
        output(folder, "git", "commit", "-q", "-m", "views")
    else:
        output(folder.parent, "git", "clone", "-q", "--no-local", str(getattr(options, name)), str(folder))
    output(folder, "git", "config", "gc.auto", "0")
    # Random text has no deltas to find, and the search for them would take most of the benchmark's time.
    output(folder, "git", "-c", f"pack.window={0 if name in GENERATED else 10}", "gc", "-q")
    output(folder, "git", "tag", "base")


def measure(bench: Bench, rows: list[str], options: argparse.Namespace, curves: plot.Series) -> None:
    bench.reset()
    shutil.rmtree(bench.folder / ".git/luria-hook", ignore_errors=True)
    output(bench.folder, bench.binary, "install")
    times: dict[str, float] = {}
    if "hook" in rows:
        times["hook"], times["git commit"] = bench.hook("text")
    for kind in ("link", "file", "title", "later-title"):
        if kind in rows:
            bench.hook(kind)
    if "uncached" in rows:
        times["uncached lint"], times["git cat-file"] = bench.uncached(options.floor)
    if "status" in rows:
        bench.status()
    if "memory" in rows and bench.name.startswith("large"):
        bench.memory()
    if "commands" in rows and bench.name in ("small", "large"):
        bench.commands()
        bench.ci()
    if "peers" in rows and bench.name == "real":
        bench.peers(options)
    if bench.name in ("small", "medium", "large", "large-x10"):
        for curve, time in times.items():
            curves.setdefault(curve, []).append((len(bench.documents), time))


def main() -> None:
    rows = ["hook", "link", "file", "title", "later-title", "uncached", "status", "memory", "commands", "peers"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=str(TOP / "build/luria-hook"))
    parser.add_argument("--inputs", nargs="+", choices=[*GENERATED, "real", "plain"], help="default: all")
    parser.add_argument("--rows", nargs="+", choices=rows, default=rows)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=3, help="for each row")
    parser.add_argument("--keep", type=Path, help="keep the repositories here, and use them again")
    parser.add_argument("--real", type=lambda text: Path(text).resolve(), help="a checkout of dmarx/luria at 37aa0ed")
    parser.add_argument("--plain", type=lambda text: Path(text).resolve(), help="a repository with plain ADRs")
    parser.add_argument("--floor", type=lambda text: str(Path(text).resolve()), help="the target luria-floor, built")
    parser.add_argument("--python", help="a Python that can run the Luria in --real")
    parser.add_argument("--lychee", help="the link checker")
    parser.add_argument("--lefthook", help="the hook runner")
    parser.add_argument("--plot", type=lambda text: Path(text).resolve(), help="write an SVG here")
    options = parser.parse_args()
    options.binary = str(Path(options.binary).resolve())
    names = options.inputs or [*GENERATED, *(name for name in ("real", "plain") if getattr(options, name))]
    curves: plot.Series = {}
    print("| Work | Input | ms | Beside | ms | Ratio |\n|---|---|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        top = (options.keep or Path(scratch)).resolve()
        top.mkdir(parents=True, exist_ok=True)
        for name in names:
            folder = top / f"{name}-{options.seed}"
            if not folder.exists():
                prepare(name, folder, options)
            measure(Bench(options.binary, options.seconds, name, folder), options.rows, options, curves)
    if options.plot:
        options.plot.write_text(plot.svg(curves))


if __name__ == "__main__":
    main()
