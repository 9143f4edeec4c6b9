"""Whole commands on generated documents of 40 words with 10 labels, in one run each, and on other
shapes: 50,000 texts of 4 words, 100 of 50,000 words, 20,000 with 500 labels, and 50,000 in Cyrillic
and in Chinese letters. Queries are one text, after the snapshots are built. `review` and `eval`
train as `train` does. A command is stopped after 20 seconds, or 60 if it builds what others need,
and is not tried on a million where 50,000 took over a second. No default was tuned on these."""

import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.bench import Bench, Sang
from benchmarks.generated import CYRILLIC, HAN, Shape, write_records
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
LEARNERS = "svm logistic perceptron nb cnb bnb centroid knn tree bayesnet mlp".split()  # noqa: SIM905
NEEDED = ("index", "train", "info (builds the search index)")


def jobs(bench: Bench, records: Word, text: str) -> dict[str, tuple[Word, ...]]:
    """In an order in which each finds what it needs."""
    return {
        "index": ("index", records),
        "index again": ("index", records),
        "train": ("train",),
        "classify": ("classify", "--text", text),
        NEEDED[2]: ("info",),
        "similar": ("similar", "--text", text),
        "text": ("text", "--text", text),
        "list": ("list", "--search", text),
        "show": ("show", "r1"),
        "export --model": ("export", "--model", bench.scratch / "out.sang"),
        "export --documents": ("export", "--documents", bench.scratch / "out.jsonl"),
        "cluster -k 10": ("cluster", "-k", "10"),
        "rules": ("rules", "--max-items", "2"),
        "eval --split 80": ("eval", "--split", "80"),
        "review --errors": ("review", "--errors"),
        "review --duplicates": ("review", "--duplicates"),
        "check": ("check",),
        "index one more": ("index", "--text", "one more " + text, "--unlabeled"),
        "similar, after that": ("similar", "--text", "one more"),
        "label": ("label", "topic-1", "r1"),
        "remove": ("remove", "r2"),
        "review --next 25": ("review", "--next", "25"),
        **{f"train {name}": ("train", "--learner", name, "--no-tune") for name in LEARNERS},
    }


def seconds_of(command: list[Word], limit: float) -> float | str:
    start = time.perf_counter()
    try:
        done = subprocess.run(command, capture_output=True, timeout=limit, check=False)
    except subprocess.TimeoutExpired:
        return f"> {limit:.0f} s"
    return time.perf_counter() - start if done.returncode == 0 else "refused"


def times_on(
    bench: Bench, shape: Shape, at_usual: dict[str, float | str]
) -> dict[str, float | str]:
    texts, labels = shape.rows()
    records = write_records(bench.scratch / "records.jsonl", texts, labels)
    # A file that has only just been written is read again, as its time proves nothing.
    time.sleep(0.1)
    sang = bench.fresh()
    times: dict[str, float | str] = {}
    for name, words in jobs(bench, records, texts[0][:200]).items():
        before = at_usual.get(name, 0)
        is_needed = name in NEEDED or name == "similar, after that"
        if is_needed or (not isinstance(before, str) and before < 1):
            times[name] = seconds_of(sang.command(*words), 60 if is_needed else 20)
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
    one_more = 1000 * of_million("index one more", "similar, after that")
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
