"""The figures of `sang eval --test`, beside those that scikit-learn and SciPy compute from the same
predictions (`--predictions`). The result is the largest difference. Records with several labels
each are scored over the assigned sets."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.preprocessing import MultiLabelBinarizer

from benchmarks.bench import Bench
from benchmarks.report import Row, Target

TITLE = "Metrics beside scikit-learn's"

AGREEMENT = Target(1e-9, form="{:.0e}", at_most=True)
BINS = 15
NO_LABEL = ""
RECORDS = "reuters90"

type Json = dict[str, Any]


def top_label_figures(documents: list[Json], labels: list[str]) -> Json:
    truth = [each["label"] for each in documents]
    said = [each["predicted"] or NO_LABEL for each in documents]
    right = [each["predicted"] in each["true_labels"] for each in documents]
    probabilities = [each["probability"] for each in documents]
    accuracies, means = calibration_curve(right, probabilities, n_bins=BINS)
    sizes = np.bincount(np.searchsorted(np.linspace(0, 1, BINS + 1)[1:-1], probabilities))
    return {
        "accuracy": metrics.accuracy_score(truth, said),
        "accuracy_interval": binomtest(sum(right), len(right)).proportion_ci(method="wilson"),
        "kappa": metrics.cohen_kappa_score(truth, said),
        "calibration_error": np.average(abs(accuracies - means), weights=sizes[sizes > 0]),
        "confusion": metrics.confusion_matrix(truth, said, labels=labels),
    }


def f1_figures(documents: list[Json], labels: list[str]) -> Json:
    by_sets = any("assigned" in each for each in documents)
    binarizer = MultiLabelBinarizer(classes=labels)
    truth = binarizer.fit_transform(
        [each["true_labels"] if by_sets else [each["label"]] for each in documents]
    )
    said = binarizer.transform(
        [each.get("assigned", {each["predicted"]} - {None}) for each in documents]
    )
    used = np.flatnonzero((truth + said).any(axis=0))
    return {
        "micro_f1": metrics.f1_score(truth, said, average="micro"),
        "macro_f1": metrics.f1_score(truth, said, average="macro", labels=used),
        "labels": metrics.precision_recall_fscore_support(truth, said, zero_division=0),
    }


def compare(name: str, found: Json) -> Row:
    labels = [each["label"] for each in found["labels"]]
    columns = ("precision", "recall", "f1", "support")
    ours = found | {
        "confusion": [[found["confusion"][row][column] for column in labels] for row in labels],
        "labels": [[each[column] for each in found["labels"]] for column in columns],
    }
    documents = found["predictions"]
    theirs = top_label_figures(documents, labels) | f1_figures(documents, labels)
    gaps = np.concatenate([np.subtract(ours[key], theirs[key]).ravel() for key in theirs])
    figures = {"Documents": str(len(documents)), "Figures compared": str(gaps.size)}
    return Row("eval", name, figures, float(abs(gaps).max()), AGREEMENT)


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora():
        [found] = bench.trained(corpus).json("eval", "--test", corpus.test.folder, "--predictions")
        yield compare(corpus.name, found)
    if not bench.chosen:
        sang = bench.fresh()
        sang.run("index", bench.root / RECORDS / "train.jsonl")
        [found] = sang.json("eval", "--test", bench.root / RECORDS / "test.jsonl", "--predictions")
        yield compare(RECORDS, found)
