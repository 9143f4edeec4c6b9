"""Peak resident memory from one run, the size of the model, and how the time of `index` and `train`
grows from every tenth training document to all of them."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import DONE, Bench
from benchmarks.corpus import Split
from benchmarks.process import Word, medians, run
from benchmarks.report import Row, Target, duration

TITLE = "Memory, size and growth"

MEMORY = Target(must=1024, form="{:.0f} MiB", at_most=True)
MODEL_SIZE = Target(must=30, form="{:.1f} MB", at_most=True)
GROWTH = Target(must=12, at_most=True)


def peak_mebibytes(command: list[Word], scratch: Path) -> float:
    # GNU time stands between, because a child of this process would inherit its peak.
    report = scratch / "peak.txt"
    run("time", "--quiet", "--format=%M", "--output", report, *command, accept=DONE)
    return int(report.read_text()) / 1024


def copy_a_tenth(split: Split, folder: Path) -> Path:
    for file in split.files[::10]:
        copy = folder / file.relative_to(split.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, copy)
    return folder


def measure(bench: Bench) -> Iterator[Row]:
    def folder_to_model(folder: Path) -> float:
        return bench.fresh().folder_to_model(folder)

    for corpus in bench.corpora(["vntc10"]):
        sang = bench.fresh()
        commands = {
            "index": sang.command("index", corpus.train.folder),
            "train": sang.command("train"),
        }
        for name, command in commands.items():
            peak = peak_mebibytes(command, bench.scratch)
            yield Row(f"peak of {name}", corpus.name, {}, peak, MEMORY)
        size = (sang.database / "model.snapshot").stat().st_size
        yield Row("model file", corpus.name, {}, size / 1e6, MODEL_SIZE)

        tenth = copy_a_tenth(corpus.train, bench.scratch / f"tenth-{corpus.name}")
        small, large = medians(
            bench.repeats,
            partial(folder_to_model, tenth),
            partial(folder_to_model, corpus.train.folder),
        )
        figures = {"A tenth": duration(small), "All": duration(large)}
        yield Row("ten times the documents", corpus.name, figures, large / small, GROWTH)
