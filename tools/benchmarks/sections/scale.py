"""Whole commands on generated documents of 40 words with 10 labels, and on other shapes: 50,000
texts of 4 words, 100 of 50,000 words, 20,000 with 500 labels, and 50,000 in Cyrillic and in Chinese
letters. `classify`, `similar` and `text` take one text, after the snapshots are built, and are
medians of 5; the rest are single runs. `info` builds the search index. `review` and `eval` train as
`train` does, and a named learner is not tuned. A command is stopped after 20 seconds, or 60 if it
builds what others need, and is not tried on a million where 50,000 took over a second."""

import statistics
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.bench import Bench, Sang
from benchmarks.generated import CYRILLIC, HAN, Shape, write_records
from benchmarks.jobs import AFTER_THAT, NEEDED, ONE_MORE, QUERIES, jobs
from benchmarks.process import Word
from benchmarks.report import Row, Target, duration
from benchmarks.sections.memory import GROWTH, MEMORY, peak_mebibytes

TITLE = "Sizes and shapes"

USUAL, MILLION = "50,000", "A million"
SHAPES = {
    "100": Shape(100),
    USUAL: Shape(50_000),
    MILLION: Shape(1_000_000),
    "Short": Shape(50_000, words=4),
    "Long": Shape(100, words=50_000),
    "Labels": Shape(20_000, labels=500),
    "Cyrillic": Shape(50_000, alphabet=CYRILLIC),
    "Chinese": Shape(50_000, alphabet=HAN),
}


def seconds_of(command: list[Word], limit: float, runs: int = 1) -> float | str:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        try:
            done = subprocess.run(command, capture_output=True, timeout=limit, check=False)
        except subprocess.TimeoutExpired:
            return f"> {limit:.0f} s"
        if done.returncode != 0:
            return "refused"
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def times_on(
    bench: Bench, shape: Shape, at_usual: dict[str, float | str]
) -> dict[str, float | str]:
    texts, labels = shape.rows()
    records = write_records(bench.scratch / "records.jsonl", texts, labels)
    # A file that has only just been written is read again, as its time proves nothing.
    time.sleep(0.1)
    sang = bench.fresh()
    times: dict[str, float | str] = {}
    for name, job in jobs(records, texts[0][:200], bench.scratch).items():
        before = at_usual.get(name, 0)
        if name in NEEDED or (not isinstance(before, str) and before < 1):
            limit, runs = 60 if name in NEEDED else 20, 5 if name in QUERIES else 1
            times[name] = seconds_of(sang.command(*job.words()), limit, runs)
    merged = Sang(sang.program, bench.scratch / f"merged-{time.time_ns()}.db")
    times["merge"] = seconds_of(merged.command("merge", sang.database), 20)
    return times


def measure(bench: Bench) -> Iterator[Row]:
    times: dict[str, dict[str, float | str]] = {}
    for name, shape in SHAPES.items():
        times[name] = times_on(bench, shape, times[USUAL] if name == MILLION else {})
    for job in times[USUAL]:
        cells = {name: each.get(job, "") for name, each in times.items()}
        shown = {
            name: cell if isinstance(cell, str) else duration(cell) for name, cell in cells.items()
        }
        yield Row(job, "generated", shown)

    def of_million(*names: str) -> float:
        cells = [times[MILLION][name] for name in names]
        return sum(float("inf") if isinstance(cell, str) else cell for cell in cells)

    quick = Target(100, form="{:.0f} ms", at_most=True)
    yield Row("similar", "a million", {}, 1000 * of_million("similar"), quick)
    one_more = 1000 * of_million(ONE_MORE, AFTER_THAT)
    yield Row("add one and find it", "a million", {}, one_more, replace(quick, must=1000))
    records = write_records(bench.scratch / "records.jsonl", *SHAPES[MILLION].rows())
    peak = peak_mebibytes(bench.fresh().command("index", records), bench.scratch)
    yield Row("peak of index", "a million", {}, peak, MEMORY)
    tenth = bench.fresh().folder_to_model(write_records(records, *Shape(100_000).rows()))
    yield Row(
        "index and train, over 100,000",
        "a million",
        {},
        of_million("index", "train") / tenth,
        GROWTH,
    )
