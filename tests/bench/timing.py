"""Runs commands in turn, many times over, and gives the median of each."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "LURIA_"))} | {
    "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_AUTHOR_NAME": "Bench",
    "GIT_AUTHOR_EMAIL": "bench@example.invalid", "GIT_COMMITTER_NAME": "Bench",
    "GIT_COMMITTER_EMAIL": "bench@example.invalid"}


@dataclass
class Job:
    command: list[str]
    codes: tuple[int, ...] = (0,)  # any other exit code ends the benchmark
    before: Callable[[], object] | None = None  # not timed
    stdin: Path | None = None
    variables: dict[str, str] = field(default_factory=dict)


def output(folder: Path, *command: str) -> str:
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, check=True, capture_output=True, text=True,
                          errors="replace").stdout


def once(job: Job) -> float:
    """Milliseconds from start to exit."""
    if job.before:
        job.before()
    program = shutil.which(job.command[0]) or job.command[0]
    files = [(os.POSIX_SPAWN_OPEN, 0, str(job.stdin or os.devnull), os.O_RDONLY, 0),
             (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0), (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
    variables = ENVIRONMENT | job.variables
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(program, job.command, variables, file_actions=files), 0)
    took = (time.perf_counter() - start) * 1000
    if os.waitstatus_to_exitcode(status) not in job.codes:
        raise SystemExit(f"in {os.getcwd()}, `{' '.join(job.command)}` exited {os.waitstatus_to_exitcode(status)}")
    return took


def medians(folder: Path, jobs: list[Job], seconds: float) -> list[float]:
    """The jobs take turns, so that a busy moment hits them alike. The first round only warms up."""
    os.chdir(folder)
    rounds = [[once(job) for job in jobs]]
    end = time.monotonic() + seconds
    while len(rounds) < 4 or (time.monotonic() < end and len(rounds) < 200):
        rounds.append([once(job) for job in jobs])
    return [statistics.median(times) for times in zip(*rounds[1:])]


def peak_megabytes(folder: Path, command: list[str]) -> float:
    """By GNU time, since a child of this process would count this process's memory too."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], cwd=folder, env=ENVIRONMENT,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    return int(done.stderr.split()[-1]) * 1024 / 1e6
