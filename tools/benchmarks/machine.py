"""The hardware and the versions that a run's figures depend on."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.process import BenchError, run


def processor() -> str:
    found = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return found[1] if found else platform.machine()


def debian_version(package: str) -> str:
    try:
        return run("dpkg-query", "--show", "--showformat=${Version}", package, capture=True)
    except BenchError:
        return "of unknown version"


def describe_machine(bench: Bench) -> str:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    versions = [
        run(bench.program("sang"), "--version", capture=True).strip(),
        f"Python {platform.python_version()}",
        *(f"{name} {version(name)}" for name in ("scikit-learn", "SciPy", "NumPy", "lxml")),
        f"fastText {debian_version('fasttext')}",
    ]
    return (
        "# Benchmark\n\n"
        f"- Machine: {processor()}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GiB, "
        f"{system}.\n"
        f"- Versions: {', '.join(versions)}.\n"
        f"- Times are wall-clock medians of {bench.repeats}, unless a section says otherwise. "
        "The programs take turns, with the files in the page cache."
    )
