"""200,000 generated documents of 100 words with 1,000 labels. A tenth of the words are among a
label's own 50, and the rest follow Zipf's law. The peak resident memory of one default `train`."""

import time
from collections.abc import Iterator

import numpy as np

from benchmarks.bench import Bench
from benchmarks.report import Row, Target, duration
from benchmarks.sections.memory import peak_mebibytes

TITLE = "Many labels"

DOCUMENTS, LABELS = 200_000, 1000


def measure(bench: Bench) -> Iterator[Row]:
    chance = np.random.default_rng(0)
    common = chance.zipf(1.2, (DOCUMENTS, 90)) % 100_000
    own = (np.arange(DOCUMENTS)[:, None] % LABELS) * 50 + chance.integers(50, size=(DOCUMENTS, 10))
    records = bench.scratch / "many-labels.txt"
    with records.open("w") as out:
        for number, words in enumerate(np.hstack([common, own]).tolist()):
            out.write(f"__label__{number % LABELS} w{' w'.join(map(str, words))}\n")
    sang = bench.fresh()
    sang.run("index", records)
    start = time.perf_counter()
    peak = peak_mebibytes(sang.command("train"), bench.scratch)
    size = (sang.database / "model.snapshot").stat().st_size
    figures = {"Time": duration(time.perf_counter() - start), "Model": f"{size / 1e6:.0f} MB"}
    yield Row("peak of train", "generated", figures, peak, Target(4096, None, "{:.0f} MiB", True))
