"""`sang index` and `sang train` on a new database. scikit-learn reads the files, strips HTML with
lxml, normalises to NFC and fits `TfidfVectorizer()` and `LinearSVC()`. Python's start-up, its
imports and listing the files are not timed."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.corpus import Split
from benchmarks.peers import fit_sklearn
from benchmarks.process import medians, timed
from benchmarks.report import Row, Target, speedup

TITLE = "Folder to trained model"


def measure(bench: Bench) -> Iterator[Row]:
    def sang(split: Split, *options: str) -> float:
        return bench.fresh().folder_to_model(split.folder, *options)

    for corpus in bench.corpora():
        untuned, tuned, sklearn = medians(
            bench.repeats,
            partial(sang, corpus.train, "--no-tune"),
            partial(sang, corpus.train),
            partial(timed, fit_sklearn, corpus.train),
        )
        peer = ("scikit-learn", sklearn)
        yield speedup("index, train --no-tune", corpus.name, untuned, peer, Target(must=3, goal=5))
        yield speedup("index, train", corpus.name, tuned, peer, Target(must=2, goal=5))
