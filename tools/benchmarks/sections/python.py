"""`sang.Classifier` with its defaults beside tuned scikit-learn, on the same strings in memory.
sang may use every core."""

from collections.abc import Iterator
from typing import Any

from benchmarks.bench import Bench
from benchmarks.corpus import Corpus
from benchmarks.peers import fit_tuned_sklearn, read_texts
from benchmarks.process import medians, timed
from benchmarks.report import Row, Target, speedup

TITLE = "Python"

ACCURACY = {"vntc10": 93.3, "20news": 87.5}


def rows_for(bench: Bench, corpus: Corpus, ours: Any) -> Iterator[Row]:
    train, test = list(read_texts(corpus.train)), list(read_texts(corpus.test))
    fitted = []

    def fit_theirs() -> None:
        fitted.append(fit_tuned_sklearn(train, corpus.train.labels))

    mine, theirs = medians(
        bench.repeats,
        lambda: timed(ours.fit, train, corpus.train.labels),
        lambda: timed(fit_theirs),
    )
    yield speedup("fit", corpus.name, mine, ("Tuned scikit-learn", theirs), Target(6))
    mine, theirs = medians(
        bench.repeats, lambda: timed(ours.predict, test), lambda: timed(fitted[0].predict, test)
    )
    yield speedup("predict", corpus.name, mine, ("Tuned scikit-learn", theirs), Target(15))
    target = Target(ACCURACY.get(corpus.name), form="{:.2f}%")
    yield Row("accuracy", corpus.name, {}, 100 * ours.score(test, corpus.test.labels), target)


def measure(bench: Bench) -> Iterator[Row]:
    sang = bench.python_package()
    for corpus in bench.corpora(list(ACCURACY)):
        yield from rows_for(bench, corpus, sang.Classifier())
