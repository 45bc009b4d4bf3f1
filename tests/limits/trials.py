#!/usr/bin/env python3
"""Gives luria-hook extreme files under caps on memory and time. It fails if a command crashes, passes a cap, takes
much more than four times the CPU time for four times the input, or does not refuse what is past a limit."""

import argparse
import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

MEMORY = 2 << 30
SECONDS = 20
COUNT = 100_000
DOCUMENT = "record/decisions.d/ADR-002.md"
CONFIG = """code.globs = ["src/*"]
journals.log = {dir = "record/log.d", output = "docs/log"}
remotes.UP.repo = "acme/up"
"""
Files = dict[str, str]


def document(body: str = "", header: str = "", number: int = 2, status: str = "Active") -> str:
    return f"---\nstatus: {status}\ntitle: T\ntags: [a]\n{header}---\n\n# ADR-{number:03}: T\n\n{body}\n"


def body(text: str) -> Files:
    """In a document, and in a journal entry, whose text a view repeats."""
    entry = f"---\ntitle: T\ncreated: 2026-02-03T10:15:00\n---\n\n{text}\n"
    return {DOCUMENT: document(text), "record/log.d/2026/02/03/101500.md": entry}


def header(text: str) -> Files:
    return {DOCUMENT: document(header=text + "\n")}


def numbered(pattern: str, count: int) -> str:
    return "".join(pattern.replace("@", str(number)) for number in range(count))


def laughs(levels: int) -> str:
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(levels))


SHAPES: dict[str, Callable[[int], Files]] = {
    "a 2 MB line of words": lambda n: body("twenty bytes a time " * n),
    "a 2 MB word": lambda n: body("x" * 20 * n),
    "a 2 MB line of blanks": lambda n: body("a" + " " * 20 * n + "ADR-001"),
    "a 2 MB title": lambda n: {DOCUMENT: document().replace(" T\n", " " + "word " * 4 * n + "\n")},
    "codes on one line": lambda n: body("see ADR-001 and more " * n),
    "codes on their own lines": lambda n: body("ADR-001\n" * n),
    "unknown codes": lambda n: body(numbered("ADR-@ ", n)),
    "remote codes": lambda n: body("UP-ADR-7 " * n),
    "issue numbers": lambda n: body("fixes " + "#12, " * n),
    "codes in a path": lambda n: body("ADR-001/" * n),
    "codes in a table": lambda n: body("| a |\n|---|\n" + "| ADR-001 |\n" * n),
    "codes in a summary": lambda n: header("summary: " + "see ADR-001 " * n),
    "codes in source": lambda n: {"src/a.c": "ADR-001 ADR-9 " * n, "src/a.py": "# ADR-001\n" * n},
    "links": lambda n: body("[ADR-001](ADR-001.md) " * n),
    "broken links in a list": lambda n: body(numbered("- [a](gone-@.md)\n", n)),
    "a paragraph of link lines": lambda n: body(numbered("[a](gone-@.md)\n", n)),
    "links to anchors": lambda n: body(numbered("## h@\n[a](ADR-002.md#g@) [b](#h@)\n", n)),
    "reference links": lambda n: body(numbered("[a][r@] ", n) + "\n\n" + numbered("[r@]: ADR-001.md\n", n)),
    "open links": lambda n: body("[ADR-001](" * n),
    "wikilinks": lambda n: body("[[ADR-001]] [[nothing]] " * n),
    "brackets": lambda n: body("[" * n + "ADR-001" + "]" * n),
    "images in images": lambda n: body("![" * n + "a" + "](b)" * n),
    "directives": lambda n: body("<!-- inactive-ok: ADR-001 — why -->\nADR-001\n" * n),
    "idle directives on one line": lambda n: body("<!-- inactive-ok-block: ADR-003 — why --> " * n),
    "file directives": lambda n: body("<!-- inactive-ok-file: ADR-001 — why -->\nADR-001\n" * n),
    "directives in source": lambda n: {"src/a.c": "// inactive-ok-block: ADR-001 — why\nADR-001\n" * n},
    "arguments of a directive": lambda n: body(f"<!-- unresolved-ok: {numbered('ADR-@, ', n)} — why -->\n"
                                               + numbered("ADR-@ ", n)),
    "open comments": lambda n: body("a <!-- inactive-ok: " * n),
    "open tags": lambda n: body("a <a href='" * n),
    "equal headings": lambda n: body("## h\n" * n + "[a](#h-9)"),
    "backticks and emphasis": lambda n: body("`` ` *a _b " * n),
    "conflict markers": lambda n: body("<<<<<<<<\n" * n),
    "nested quotations": lambda n: body("> " * n + "ADR-001"),
    "nested lists": lambda n: body("- " * n + "ADR-001"),
    "table columns": lambda n: body("|a" * n + "|\n" + "|-" * n + "|\n" + "|a\n" * n),
    "fields": lambda n: header(numbered("k@: ADR-001\n", n)),
    "history": lambda n: header("version: 2\nhistory:\n" + numbered("- version: @\n", n)),
    "one tag repeated": lambda n: {DOCUMENT: document().replace("[a]", "[" + "a, " * n + "]")},
    "nested YAML": lambda n: header("a: " + "[" * n + "]" * n),
    "YAML aliases": lambda n: header(laughs(n)),
    "ignore patterns": lambda n: {".gitignore": numbered("**/a*b*@\n", n)},
}

REFUSALS: dict[str, tuple[Files, str]] = {
    "a backtracking uid": ({"luria.toml": "remotes.UP = {uid = '(a+)+$', url = 'x'}",
                            DOCUMENT: document("UP-" + "a" * 60 + "!")}, "(a+)+$"),
    "aliases in a config": ({"luria.yaml": laughs(40)}, "luria.yaml"),
    "nested YAML in a config": ({"luria.yaml": "a: " + "[" * COUNT}, "luria.yaml"),
    "nested TOML": ({"luria.toml": "a = " + "[" * COUNT}, "luria.toml"),
    "dotted TOML": ({"luria.toml": "a." * COUNT + "a = 1"}, "luria.toml"),
    "nested JSON": ({"remotes.lock.json": "[" * COUNT + "]" * COUNT}, "remotes.lock.json"),
    "a glob's choices": ({"luria.toml": f"code.globs = ['{'{a,b}' * 40}']"}, "luria.toml"),
    "an over-size file": ({DOCUMENT: ""}, DOCUMENT),
}


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def run(binary: str, command: str, files: Files) -> tuple[int, float, str]:
    """The exit code, the CPU seconds and standard error. An empty file stands for one of 300 MB."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "init", "-q", folder], check=True)
        base = {"luria.toml": CONFIG, "record/decisions.d/ADR-001.md": document(number=1, status="Rejected")}
        for name, text in (base | files).items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            if not text:
                os.truncate(path, 300 << 20)
        if "--base" in command:
            git = "git -c user.name=T -c user.email=t@example.invalid -c core.compression=0"
            subprocess.run(f"{git} add -A && {git} commit -qnm T && echo ADR-001 >>{DOCUMENT}", shell=True, cwd=folder,
                           check=True)
        before = os.times()
        done = subprocess.run([binary, *command.split()], cwd=folder, preexec_fn=cap, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE, text=True, errors="replace")
        return done.returncode, sum(os.times()[2:4]) - sum(before[2:4]), done.stderr.strip()[:200]


def try_shape(binary: str, command: str, name: str) -> tuple[float, str]:
    make = SHAPES[name]
    _, quarter, _ = run(binary, command, make(COUNT // 4))
    code, whole, said = run(binary, command, make(COUNT))
    if code not in (0, 1):
        return whole, f"exit {code} {said}"
    allowed = 8 * quarter + 0.1
    for _ in range(2):  # a busy host only ever adds time
        if whole > allowed:
            whole = min(whole, run(binary, command, make(COUNT))[1])
    return whole, f"a quarter took {quarter:.2f} s" if whole > allowed else ""


def try_refusal(binary: str, command: str, files: Files, cause: str) -> tuple[float, str]:
    code, seconds, said = run(binary, command, files)
    return seconds, "" if code == 2 and cause in said and seconds < 1 else f"exit {code} {said}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=lambda typed: str(Path(typed).absolute()))
    parser.add_argument("-k", default="", help="only the trials whose name this regex finds")
    parser.add_argument("--command", action="append", help="in place of the usual commands")
    arguments = parser.parse_args()
    formats = ("text", "json", "github", "sarif", "gitlab")
    commands = arguments.command or [*(f"lint --format {name}" for name in formats), "lint --base HEAD", "index",
                                     "link --fix"]
    failed = False
    for name in [name for name in (*SHAPES, *REFUSALS) if re.search(arguments.k, name)]:
        results = [try_shape(arguments.binary, command, name) if name in SHAPES
                   else try_refusal(arguments.binary, command, *REFUSALS[name]) for command in commands]
        print(f"{name:30}", *(f"{seconds:5.2f}" for seconds, _ in results), flush=True)
        for command, (_, fault) in zip(commands, results):
            if fault:
                print(f"  FAILED {command}: {fault}")
                failed = True
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
