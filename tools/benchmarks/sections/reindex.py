"""`sang index` on a folder that has not changed, beside the first `sang index` of it."""

import statistics
from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.report import Row, Target, speedup

TITLE = "Indexing again"


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora():
        first, again = [], []
        for _ in range(bench.repeats):
            sang = bench.fresh()
            first.append(sang.run("index", corpus.train.folder))
            again.append(sang.run("index", corpus.train.folder))
        peer = ("First index", statistics.median(first))
        target = Target(must=5, goal=10)
        yield speedup("index again", corpus.name, statistics.median(again), peer, target)
