"""From no labels, `review --next 25` is answered with the true labels, round after round, and the
result is set against 1,000 labels drawn at random. Both train with `--semi none`. Review
does the same every time, so a draw hides a random tenth of the documents from it; figures are means
of 5 draws. Then 5% of all labels are flipped at random, and the figure is the share of the flips
that the same number of first lines of `review --errors` holds."""

import random
from collections.abc import Iterator
from statistics import mean

from benchmarks.bench import Bench
from benchmarks.labeled import Hidden, give_labels
from benchmarks.report import Row, Target

TITLE = "Review"

PERCENT = "{:.1f}%"
BUDGETS = {"vntc10": 600, "20news": 850}
ROUND = 25
DRAWS = 5
ALONE = ("--semi", "none")


def guided(corpus: Hidden, budget: int, seed: int) -> tuple[float, float]:
    """Accuracy with 100 labels and default settings, and with the whole budget and no more."""
    sang = corpus.with_labels({})
    hidden = random.Random(seed).sample(sorted(corpus.truth), len(corpus.truth) // 10)
    sang.run("remove", *hidden)
    early = 0.0
    for labeled in range(ROUND, budget + 1, ROUND):
        asked = sang.json("review", "--next", str(ROUND), "--no-tune", *ALONE)
        give_labels(sang, {each["id"]: corpus.truth[each["id"]] for each in asked})
        if labeled == 100:
            early = corpus.evaluate(sang)["accuracy"]
    return 100 * early, 100 * corpus.evaluate(sang, *ALONE)["accuracy"]


def at_random(corpus: Hidden, seed: int) -> float:
    labels = dict(random.Random(seed).sample(sorted(corpus.truth.items()), 1000))
    return 100 * float(corpus.evaluate(corpus.with_labels(labels), *ALONE)["accuracy"])


def flips_found(corpus: Hidden) -> float:
    chance = random.Random(0)
    labels = sorted(set(corpus.truth.values()))
    flips = {
        name: chance.choice([other for other in labels if other != label])
        for name, label in chance.sample(sorted(corpus.truth.items()), len(corpus.truth) // 20)
    }
    listed = corpus.with_labels(corpus.truth | flips).json("review", "--errors")[: len(flips)]
    return 100 * sum(each["id"] in flips for each in listed) / len(flips)


def measure(bench: Bench) -> Iterator[Row]:
    for name in bench.chosen or BUDGETS:
        corpus, budget = Hidden.load(bench, name), BUDGETS.get(name, 600)
        yield Row("flips found", name, {}, flips_found(corpus), Target(80, form=PERCENT))
        baseline = mean(at_random(corpus, seed) for seed in range(DRAWS))
        early, late = zip(*(guided(corpus, budget, seed) for seed in range(DRAWS)), strict=True)
        yield Row(f"{budget} chosen labels", name, {}, mean(late), Target(baseline, form=PERCENT))
        target = Target(goal=baseline, form=PERCENT)
        yield Row("100, and the unlabeled documents", name, {}, mean(early), target)
