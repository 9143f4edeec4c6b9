"""One training document in N keeps its label, drawn within each label, and the rest are unlabeled.
Accuracy on the test split with default settings, as a mean of 5 draws. The last two rows are traps:
five of each label of a skewed corpus, and unlabeled documents of which half fit no label (scored on
the test documents that do). The time is that of `train`, against the same documents all labeled."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean

from benchmarks.bench import Bench
from benchmarks.labeled import Hidden, Labels, draw
from benchmarks.report import Row, Target, duration

TITLE = "Few labels"

PERCENT = "{:.1f}%"
DRAWS = 5
CASES: dict[str, tuple[int, float | None]] = {
    "20news": (100, 77),
    "vntc10": (300, 84),
    "r8": (100, 90),
    "ohsumed": (20, None),
    "webkb": (50, None),
}


def one_in(n: int, size: int) -> int:
    return -(-size // n)


def accuracy(
    job: str, corpus: Hidden, truth: Labels, how_many: Callable[[int], int], must: float | None
) -> Row:
    known = set(truth.values())
    alone, both = [], []
    for seed in range(DRAWS):
        labels = draw(truth, how_many, seed)
        found = corpus.evaluate(corpus.with_labels(labels))
        fitting = sum(each["support"] for each in found["labels"] if each["label"] in known)
        alone.append(100 * found["accuracy_without_unlabeled"] * found["documents"] / fitting)
        both.append(100 * found["accuracy"] * found["documents"] / fitting)
    figures = {"Labels": str(len(labels)), "Labels only": PERCENT.format(mean(alone))}
    return Row(job, corpus.name, figures, mean(both), Target(must or mean(alone) - 1, form=PERCENT))


def cost(corpus: Hidden, n: int) -> Row:
    few = corpus.with_labels(draw(corpus.truth, partial(one_in, n), 0)).run("train")
    full = corpus.with_labels(corpus.truth).run("train")
    figures = {"Time": duration(few), "All labeled": duration(full)}
    return Row("time", corpus.name, figures, few / full, Target(5, at_most=True))


def measure(bench: Bench) -> Iterator[Row]:
    corpora = {name: Hidden.load(bench, name) for name in CASES if name in (bench.chosen or CASES)}
    for name, corpus in corpora.items():
        n, must = CASES[name]
        yield accuracy(f"one in {n}", corpus, corpus.truth, partial(one_in, n), must)
        yield cost(corpus, n)
    if skewed := corpora.get("r8"):
        yield accuracy("five of each", skewed, skewed.truth, lambda _: 5, None)
    if groups := corpora.get("20news"):
        kept = sorted(set(groups.truth.values()))[::2]
        truth = {name: label for name, label in groups.truth.items() if label in kept}
        yield accuracy("half fit no label", groups, truth, partial(one_in, 100), None)
