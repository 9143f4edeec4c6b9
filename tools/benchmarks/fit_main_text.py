"""Fits the main-text model on the development halves, and prints ingest/html/weights.inc.

PYTHONPATH=tools python -m benchmarks.fit_main_text DATA build/tools/benchmarks/block_features
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.gold_text import ARTICLES, HALVES, WCXB, shingles, words
from benchmarks.process import run

Array = NDArray[np.float32]

UNITS = 16
STEPS = 3000
PAGES_PER_STEP = 16
LEARNING_RATE = 0.01
WEIGHT_DECAY = 0.05
# The loss is each page's expected F1. Some cross-entropy keeps wrong answers from going flat.
CROSS_ENTROPY = 0.3
# How often a page is drawn. There are few articles, and their main text is the more exact.
DRAWS = {ARTICLES: 5.0, WCXB: 1.0}
NAMING = {"named": 1.0, "nameless": 0.15}
MATCH = 4  # Fewer words in a row would be found in the main text by chance.


@dataclass(frozen=True)
class Page:
    features: Array
    sizes: Array
    """The words in each block, as a share of those in the main text."""
    labels: Array
    """The share of each block that is in the main text."""
    draws: float


def label(blocks: list[list[str]], gold: str) -> Array:
    runs = shingles(gold, MATCH)
    lines = {tuple(words(line)) for line in gold.splitlines()}
    stream = [word for block in blocks for word in block]
    found = np.zeros(len(stream))
    for i in range(len(stream)):
        if tuple(stream[i : i + MATCH]) in runs:
            found[i : i + MATCH] = 1
    parts = np.split(found, np.cumsum([len(block) for block in blocks])[:-1])
    shares = [
        part.mean() if block and not (len(block) > 1 and tuple(block) in lines) else bool(block)
        for block, part in zip(blocks, parts, strict=True)
    ]
    return np.array(shares, dtype=np.float32)


def load(root: Path, program: Path) -> Iterator[Page]:
    for corpus, draws in DRAWS.items():
        for path, gold in corpus.pages(root, HALVES[0]).items():
            for naming, share in NAMING.items():
                output = run(program, naming, path, capture=True)
                rows = [line.split("\t") for line in output.split("\n") if line]
                if not rows or not words(gold):
                    continue
                blocks = [words(text) for _, text in rows]
                features = np.loadtxt([f"{row[0]} 1" for row in rows], np.float32, ndmin=2)
                sizes = np.array([len(block) / len(words(gold)) for block in blocks], np.float32)
                yield Page(features, sizes, label(blocks, gold), draws * share)


def gradients(page: Page, hidden: Array, output: Array) -> list[Array]:
    units = np.maximum(page.features @ hidden, 0)
    kept = 0.5 + 0.5 * np.tanh(units @ output / 2)
    total = kept @ page.sizes + 1
    f1 = 2 * (kept * page.labels) @ page.sizes / total
    slope = (f1 - 2 * page.labels) * kept * (1 - kept) + CROSS_ENTROPY * (kept - page.labels)
    slope *= page.sizes / total
    return [page.features.T @ (np.outer(slope, output) * (units > 0)), slope @ units]


def fit(pages: list[Page]) -> list[Array]:
    """One hidden layer of rectified units, by AdamW."""
    random = np.random.default_rng(0)
    shapes = [(pages[0].features.shape[1], UNITS), (UNITS,)]
    weights = [random.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    draws = np.array([page.draws for page in pages])
    batches = random.choice(len(pages), (STEPS, PAGES_PER_STEP), p=draws / draws.sum())
    for step, batch in enumerate(batches):
        rate = LEARNING_RATE * (1 - step / STEPS)
        by_layer = zip(*(gradients(pages[i], *weights) for i in batch), strict=True)
        for layer, mean, square, parts in zip(weights, means, squares, by_layer, strict=True):
            gradient = np.sum(parts, axis=0)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-6) + WEIGHT_DECAY * layer)
    return weights


def source(weights: list[Array]) -> str:
    lines = [
        "// Made by tools/benchmarks/fit_main_text.py. A row for each feature, in thousandths;",
        "// then the bias, and then the output layer.",
    ]
    for row in np.vstack(weights):
        lines.append("{" + ",".join(f"{round(1000 * value):5}" for value in row) + "},")
    return "\n".join(lines)


if __name__ == "__main__":
    print(source(fit(list(load(Path(sys.argv[1]), Path(sys.argv[2]))))))
