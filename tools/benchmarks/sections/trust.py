"""Calibration error on the test split with five labeled documents of each label and no others, as a
mean of 5 draws. Then every fourth label is withheld from training, and test documents are ranked by
`familiarity`: the figure is the share of the withheld ones that rank below 95% of the rest, as a
mean over the four ways to choose. Beside it is what the `unfamiliar` mark itself does."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks.bench import Bench
from benchmarks.labeled import Hidden, draw
from benchmarks.report import Row, Target

TITLE = "Trust"

PERCENT = "{:.1f}%"
CAUGHT = {"20news": Target(35, 60, PERCENT), "vntc10": Target(58, 80, PERCENT)}


def catch(corpus: Hidden, withheld: list[str]) -> list[float]:
    """Percentages: caught at 5% false alarms, caught by the mark, and the mark's false alarms."""
    sang = corpus.with_labels({k: v for k, v in corpus.truth.items() if v not in withheld})
    sang.run("train", "--semi", "none")
    answers = sang.json("classify", corpus.test)
    depth = len(corpus.test.parts)
    is_new = np.array([Path(answer["id"]).parts[depth] in withheld for answer in answers])
    familiarity = np.array([answer["familiarity"] for answer in answers])
    marked = np.array([answer["unfamiliar"] for answer in answers])
    caught = familiarity[is_new] < np.quantile(familiarity[~is_new], 0.05)
    return [100 * share.mean() for share in (caught, marked[is_new], marked[~is_new])]


def measure(bench: Bench) -> Iterator[Row]:
    for name in bench.chosen or CAUGHT:
        corpus = Hidden.load(bench, name)
        draws = (corpus.with_labels(draw(corpus.truth, lambda _: 5, seed)) for seed in range(5))
        error = mean(corpus.evaluate(sang, "--semi", "none")["calibration_error"] for sang in draws)
        target = Target(0.1, form="{:.3f}", at_most=True)
        yield Row("calibration error, five of each", name, {}, error, target)

        labels = sorted(set(corpus.truth.values()))
        caught, marked, alarms = np.mean([catch(corpus, labels[i::4]) for i in range(4)], axis=0)
        figures = {"Marked": PERCENT.format(marked), "False alarms": PERCENT.format(alarms)}
        yield Row("new topics caught", name, figures, caught, CAUGHT.get(name, Target()))
