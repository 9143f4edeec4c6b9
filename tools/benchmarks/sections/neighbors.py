"""Time per query on one thread, on the vectors of `sang export --vectors`. sang runs
`similar --all --terms 0` on a built snapshot, start-up and output included; the run with shared
terms, which is the default, is made once. SciPy takes a sparse product and the top 10, in batches,
for a sample of the queries, on which the two must give the same scores."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_svmlight_file

from benchmarks.bench import Bench, Sang
from benchmarks.corpus import Corpus
from benchmarks.process import medians, timed
from benchmarks.report import Row, Target, speedup

TITLE = "Exact 10 nearest neighbours"

K = 10
SAMPLE = 500
BATCH = 100
# Both sum thousands of 32-bit products, in different orders.
TOLERANCE = 1e-4


class ScipySearch:
    def __init__(self, file: Path) -> None:
        with file.open(encoding="utf-8", errors="surrogateescape") as lines:
            self.ids = [line.rstrip("\n").partition(" # ")[2] for line in lines]
        self.rows, _ = load_svmlight_file(file, dtype=np.float32, multilabel=True, zero_based=False)
        self.postings = self.rows.T.tocsr()

    def top_scores(self, queries: NDArray[np.int64]) -> NDArray[np.float32]:
        """The K highest cosines of each query, leaving out its own, from high to low."""
        tops = []
        for start in range(0, len(queries), BATCH):
            batch = queries[start : start + BATCH]
            scores = (self.rows[batch] @ self.postings).toarray()
            scores[np.arange(len(batch)), batch] = 0
            nearest = np.argpartition(scores, -K, axis=1)[:, -K:]
            tops.append(np.sort(np.take_along_axis(scores, nearest, axis=1))[:, ::-1])
        return np.concatenate(tops)


def sang_top_scores(sang: Sang, ids: list[str], options: list[str]) -> NDArray[np.float32]:
    scores = defaultdict(list)
    for match in sang.json("similar", *options, *(word for id_ in ids for word in ("--id", id_))):
        scores[match["query"]].append(match["score"])
    # A document that shares no term with the query is not listed.
    return np.array([(scores[id_] + [0] * K)[:K] for id_ in ids], dtype=np.float32)


def compare(
    bench: Bench, corpus: Corpus, job: str, options: list[str], target: Target
) -> Iterator[Row]:
    sang = bench.trained(corpus)
    vectors = bench.scratch / "vectors.libsvm"
    sang.run("export", "--vectors", vectors, *options)
    scipy = ScipySearch(vectors)
    count = len(scipy.ids)
    sample = np.random.default_rng(0).choice(count, min(SAMPLE, count), replace=False)

    # This comes first, so that the snapshot is built before any timing.
    found = sang_top_scores(sang, [scipy.ids[row] for row in sample], options)
    differing = int((np.abs(found - scipy.top_scores(sample)).max(axis=1) > TOLERANCE).sum())

    search_all = partial(sang.run, "similar", "--all", "--threads", "1", *options)
    ours, theirs = medians(
        bench.repeats, partial(search_all, "--terms", "0"), partial(timed, scipy.top_scores, sample)
    )
    peer = ("SciPy", theirs / len(sample))
    yield speedup(job, corpus.name, ours / count, peer, target)
    yield speedup(f"{job}, with shared terms", corpus.name, search_all() / count, peer, Target())
    exact = Target(must=0, form="{:.0f}", at_most=True)
    yield Row(f"{job}, queries of {len(sample)} that differ", corpus.name, {}, differing, exact)


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora(["vntc10", "20news"]):
        yield from compare(bench, corpus, "words", ["--no-pairs"], Target(must=10, goal=20))
        yield from compare(bench, corpus, "pairs", [], Target(must=5, goal=20))
