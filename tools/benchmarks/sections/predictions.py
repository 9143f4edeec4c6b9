"""`sang classify` on the test folder. `fasttext predict`, with a default model, gets the same
documents as one file of lower-cased words, whose preparation is not timed; it uses one thread."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.peers import write_for_fasttext
from benchmarks.process import medians, run, timed
from benchmarks.report import Row, Target, speedup

TITLE = "Folder to predictions"


def measure(bench: Bench) -> Iterator[Row]:
    train, test, model = (bench.scratch / name for name in ("train.txt", "test.txt", "fasttext"))
    for corpus in bench.corpora():
        write_for_fasttext(corpus.train, train)
        write_for_fasttext(corpus.test, test)
        run("fasttext", "supervised", "-input", train, "-output", model, "-thread", "2")
        ours, theirs = medians(
            bench.repeats,
            partial(bench.trained(corpus).run, "classify", corpus.test.folder),
            partial(timed, run, "fasttext", "predict", model.with_suffix(".bin"), test),
        )
        yield speedup("classify", corpus.name, ours, ("fastText", theirs), Target(must=2, goal=4))
