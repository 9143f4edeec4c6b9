"""Starting, classifying the test document of median size and exiting, beside an empty C++ program.
A run is short, so there are twenty for each repeat."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.process import medians, run, timed
from benchmarks.report import Row, Target, duration

TITLE = "Start-up"

RUNS_PER_REPEAT = 20
EXTRA_TIME = Target(must=20, goal=8, form="{:+.1f} ms", at_most=True)


def measure(bench: Bench) -> Iterator[Row]:
    empty = bench.program("tools/benchmarks/bench_empty")
    for corpus in bench.corpora():
        by_size = sorted(corpus.test.files, key=lambda file: file.stat().st_size)
        ours, baseline = medians(
            RUNS_PER_REPEAT * bench.repeats,
            partial(bench.trained(corpus).run, "classify", by_size[len(by_size) // 2]),
            partial(timed, run, empty),
        )
        figures = {"sang": duration(ours), "Empty program": duration(baseline)}
        yield Row("classify one page", corpus.name, figures, (ours - baseline) * 1000, EXTRA_TIME)
