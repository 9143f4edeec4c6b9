"""Running and timing things."""

import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Collection
from pathlib import Path

type Word = str | Path


class BenchError(Exception):
    """Something could not be measured."""


def run(
    *command: Word, capture: bool = False, visible: bool = False, accept: Collection[int] = (0,)
) -> str:
    """Runs a command. Its output is returned if `capture`, shown if `visible`, or else dropped."""
    stdout = subprocess.PIPE if capture else sys.stderr if visible else subprocess.DEVNULL
    try:
        done = subprocess.run(
            command,
            stdout=stdout,
            stderr=None if visible else subprocess.PIPE,
            encoding="utf-8",
            errors="surrogateescape",
            check=False,
        )
    except OSError as error:
        raise BenchError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode not in accept:
        shown = shlex.join(map(str, command))[:300]
        raise BenchError(f"{shown} exited with {done.returncode}\n{done.stderr or ''}".strip())
    return done.stdout or ""


def timed[**P](job: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> float:
    """The seconds that one call takes."""
    start = time.perf_counter()
    job(*args, **kwargs)
    return time.perf_counter() - start


def medians(repeats: int, *jobs: Callable[[], float]) -> list[float]:
    """The median of what each job returns. They take turns, so that noise falls on all alike."""
    rounds = [[job() for job in jobs] for _ in range(repeats)]
    return [statistics.median(results) for results in zip(*rounds, strict=True)]
