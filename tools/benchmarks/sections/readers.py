"""`sang text`, from start to exit, on a small and a large file of each type. All are written from
the same training documents. The result is megabytes of their text a second, in the large file.
It includes making their terms, so the txt row is the one to compare with."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.file_types import WRITERS, Texts
from benchmarks.process import medians, run, timed
from benchmarks.report import Row, Target, duration

TITLE = "File types"

SMALL_BYTES = 10_000
LARGE_BYTES = 10_000_000
SPEED = Target(form="{:.0f} MB/s")


def first(texts: Texts, size: int) -> Texts:
    """The fewest from the start that hold `size` bytes of text, or else all."""
    for count, (_, text) in enumerate(texts, 1):
        size -= len(text.encode())
        if size <= 0:
            return texts[:count]
    return texts


def printable(text: str) -> str:
    return "".join(c for c in text if c.isprintable() or c == "\n")


def measure(bench: Bench) -> Iterator[Row]:
    sang = bench.program("sang")
    for corpus in bench.corpora(["20news"]):
        labels = dict(zip(map(str, corpus.train.files), corpus.train.labels, strict=True))
        rows = bench.fresh().json("text", corpus.train.folder)
        texts = [(labels[row["id"]], printable(row["text"])) for row in rows]
        sizes = {"small": first(texts, SMALL_BYTES), "large": first(texts, LARGE_BYTES)}
        megabytes = sum(len(text.encode()) for _, text in sizes["large"]) / 1e6
        for extension, write in WRITERS.items():
            files = [bench.scratch / f"{size}.{extension}" for size in sizes]
            for file, chosen in zip(files, sizes.values(), strict=True):
                file.write_bytes(write(chosen))
            small, large = medians(
                bench.repeats, *(partial(timed, run, sang, "text", file) for file in files)
            )
            figures = {"10 kB": duration(small), f"{megabytes:.0f} MB": duration(large)}
            yield Row(extension, corpus.name, figures, megabytes / large, SPEED)
            for file in files:
                file.unlink()
