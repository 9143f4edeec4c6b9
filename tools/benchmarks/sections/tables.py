"""Ten-fold accuracy on Weka's example tables, beside the figures of Weka 3.6.14. Folds differ, so
only the means compare. A whole command is `sang index` on a new database and then `sang eval`,
beside one run of Weka, summed over the tables. The large tree is `sang train --no-tune`, which also
loads the rows and calibrates, beside only the `fit` of scikit-learn's `DecisionTreeClassifier`."""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.datasets import make_classification
from sklearn.tree import DecisionTreeClassifier

from benchmarks.bench import Bench
from benchmarks.process import medians, run, timed
from benchmarks.report import Row, Target, speedup

TITLE = "Tables"

TABLES = (
    "iris",
    "vote",
    "soybean",
    "credit-g",
    "diabetes",
    "glass",
    "breast-cancer",
    "labor",
    "ionosphere",
    "segment-challenge",
    "vowel",
)
# Our options, Weka's class, and its mean accuracy.
LEARNERS = {
    "c45": (("--learner", "tree", "--set", "algorithm=c45"), "trees.J48", 83.0),
    "cart": (("--learner", "tree", "--set", "algorithm=cart"), "trees.SimpleCart", 83.2),
    "nb": (("--learner", "nb"), "bayes.NaiveBayes", 78.9),
    "knn": (("--learner", "knn"), "lazy.IBk", 84.4),
}
WEKA = ("java", "-cp", "/usr/share/java/weka.jar")
PERCENT = "{:.1f}"
LARGE_ROWS = 1_000_000
LARGE_COLUMNS = 10


def file_of(bench: Bench, table: str) -> Path:
    return bench.root / "tables" / f"{table}.arff"


def accuracy(bench: Bench, table: str, *options: str) -> float:
    sang = bench.fresh()
    sang.run("index", file_of(bench, table))
    [found] = sang.json("eval", *options)
    return 100 * float(found["accuracy"])


def mean_accuracy(bench: Bench, name: str, must: float, *options: str) -> Row:
    found = {table: accuracy(bench, table, *options) for table in TABLES}
    figures = {"Each": " ".join(map(PERCENT.format, found.values()))}
    target = Target(must, form=PERCENT)
    return Row(f"accuracy, {name}", "eleven", figures, statistics.mean(found.values()), target)


def whole_commands(bench: Bench, name: str) -> Row:
    options, weka_class, _ = LEARNERS[name]
    files = [file_of(bench, table) for table in TABLES]

    def ours(file: Path) -> float:
        sang = bench.fresh()
        return sang.run("index", file) + sang.run("eval", *options)

    def theirs(file: Path) -> float:
        return timed(run, *WEKA, f"weka.classifiers.{weka_class}", "-t", file)

    sang, weka = medians(
        bench.repeats, lambda: sum(map(ours, files)), lambda: sum(map(theirs, files))
    )
    return speedup(f"index, eval {name}", "eleven", sang, ("Weka", weka), Target(must=10))


def large_tree(bench: Bench) -> Row:
    values, classes = make_classification(
        LARGE_ROWS, LARGE_COLUMNS, n_informative=6, n_classes=3, flip_y=0.05, random_state=0
    )
    values = values.round(4).astype(np.float32)
    file = bench.scratch / "large.csv"
    names = ",".join([*(f"x{i}" for i in range(LARGE_COLUMNS)), "class"])
    forms = ["%.4f"] * LARGE_COLUMNS + ["%d"]
    np.savetxt(file, np.column_stack([values, classes]), forms, ",", header=names, comments="")
    sang = bench.fresh()
    sang.run("index", file)
    ours, theirs = medians(
        bench.repeats,
        partial(sang.run, "train", "--no-tune", *LEARNERS["c45"][0]),
        partial(timed, DecisionTreeClassifier(random_state=0).fit, values, classes),
    )
    return speedup("train c45", "a million rows", ours, ("scikit-learn", theirs), Target(must=2))


def measure(bench: Bench) -> Iterator[Row]:
    for name, (options, _, weka) in LEARNERS.items():
        yield mean_accuracy(bench, name, weka - 1, *options)
    yield mean_accuracy(bench, "default", max(weka for _, _, weka in LEARNERS.values()))
    on_vowel = accuracy(bench, "vowel", "--learner", "mlp")
    yield Row("accuracy, mlp", "vowel", {}, on_vowel, Target(92, form=PERCENT))
    for name in LEARNERS:
        yield whole_commands(bench, name)
    yield large_tree(bench)
