"""Runs sang beside its peers, and prints Markdown tables of the results and the targets."""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.machine import describe_machine
from benchmarks.process import BenchError, run
from benchmarks.report import table
from benchmarks.sections import SECTIONS

ROOT = Path(__file__).resolve().parents[2]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tools/bench",
        usage="%(prog)s CORPORA_DIR [--only SECTION...] [--corpus NAME...] [--repeats N]",
        description=__doc__,
        epilog="Exits with 1 if a Must is missed, and 2 if something could not be measured. "
        "Example: tools/bench ~/corpora --only model predictions --corpus 20news",
    )
    parser.add_argument(
        "corpora",
        type=Path,
        metavar="CORPORA_DIR",
        help="holds NAME/train/LABEL/ and NAME/test/LABEL/ for each corpus, and articles/pages/",
    )
    parser.add_argument(
        "--only", nargs="+", choices=SECTIONS, metavar="SECTION", help=", ".join(SECTIONS)
    )
    parser.add_argument(
        "--corpus", nargs="+", metavar="NAME", help="default: those that each target is set on"
    )
    parser.add_argument(
        "--repeats", type=int, default=3, metavar="N", help="runs for each median (default 3)"
    )
    parser.add_argument(
        "--built", type=Path, metavar="DIR", help="build nothing: use the programs built in DIR"
    )
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    if not arguments.corpora.is_dir():
        parser.error(f"{arguments.corpora} is not a folder. Name the one that holds the corpora.")
    return arguments


def note(text: str) -> None:
    print(f"bench: {text}", file=sys.stderr)


def build() -> Path:
    folder = ROOT / "build"
    os.environ.setdefault("CMAKE_GENERATOR", "Ninja")
    run(ROOT / "tools/setup", "build", "test", visible=True)
    note(f"building in {folder}")
    run(
        "cmake",
        "-S",
        ROOT,
        "-B",
        folder,
        "-DSANG_TESTS=ON",
        "-DCMAKE_BUILD_TYPE=Release",
        "-DSANG_PYTHON=ON",
        f"-DPython_EXECUTABLE={sys.executable}",
    )
    cores = str(os.cpu_count() or 1)
    run("cmake", "--build", folder, "--target", "benchmarks", "--parallel", cores, visible=True)
    return folder


def measure(bench: Bench, names: list[str]) -> int:
    """Prints each section as it ends, and returns the exit status."""
    print(describe_machine(bench), flush=True)
    missed, failed = [], []
    for name in names:
        section = SECTIONS[name]
        start = time.perf_counter()
        try:
            rows = list(section.measure(bench))
        except BenchError as error:
            note(f"{name}: {error}")
            failed.append(name)
            continue
        print(f"\n## {section.TITLE}\n\n{section.__doc__}\n\n{table(rows)}", flush=True)
        note(f"{name} took {time.perf_counter() - start:.0f} s")
        missed += [f"{name}: {row.job} on {row.corpus}" for row in rows if row.misses_must]
    for what in missed:
        note(f"missed the Must of {what}")
    if failed:
        note(f"could not measure: {', '.join(failed)}")
    return 2 if failed else 1 if missed else 0


def main() -> int:
    arguments = parse_arguments()
    try:
        with tempfile.TemporaryDirectory(prefix="sang-bench-") as scratch:
            bench = Bench(
                root=arguments.corpora.resolve(),
                chosen=arguments.corpus or [],
                repeats=arguments.repeats,
                build=(arguments.built or build()).resolve(),
                scratch=Path(scratch),
            )
            return measure(bench, arguments.only or list(SECTIONS))
    except BenchError as error:
        note(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
