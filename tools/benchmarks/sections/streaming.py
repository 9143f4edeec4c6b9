"""One `index` of a 5 GB JSON Lines file, made of the training documents over and over."""

import json
import time
from collections.abc import Iterator
from itertools import cycle

from benchmarks.bench import Bench
from benchmarks.peers import read_texts
from benchmarks.report import Row, duration
from benchmarks.sections.memory import MEMORY, peak_mebibytes

TITLE = "A file of records"

SIZE = 5e9


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora(["20news"]):
        tails = [
            json.dumps({"label": label, "text": text})[1:].encode() + b"\n"
            for label, text in zip(corpus.train.labels, read_texts(corpus.train), strict=True)
        ]
        path = bench.scratch / "records.jsonl"
        count = 0
        with path.open("wb") as file:
            for count, tail in enumerate(cycle(tails), start=1):
                file.write(b'{"id": "r%d", %s' % (count, tail))
                if file.tell() >= SIZE:
                    break
        start = time.perf_counter()
        peak = peak_mebibytes(bench.fresh().command("index", path), bench.scratch)
        figures = {"Records": f"{count:,}", "Time": duration(time.perf_counter() - start)}
        path.unlink()
        yield Row("peak of index", corpus.name, figures, peak, MEMORY)
