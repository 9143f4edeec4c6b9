"""Corpora that are folders or records, and databases with only some of their labels."""

import csv
import json
import random
import shutil
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.bench import Bench, Sang
from benchmarks.process import BenchError, Word

type Labels = dict[str, str]
"""A label for each id."""


def source(bench: Bench, name: str, part: str) -> Path:
    """The folder or file that holds the `train` or `test` part of a corpus."""
    folder = bench.root / name
    found = [*folder.glob(part), *folder.glob(f"{part}.*"), *bench.root.glob(f"*/{name}.{part}.*")]
    if not found:
        raise BenchError(f"{name} has no {part} part in {bench.root}. Unpack it, or leave it out.")
    return found[0]


def draw(truth: Labels, how_many: Callable[[int], int], seed: int) -> Labels:
    """From each label, as many documents as `how_many` says for its size."""
    ids = defaultdict(list)
    for name, label in sorted(truth.items()):
        ids[label].append(name)
    chance = random.Random(seed)
    return {
        name: label
        for label, names in ids.items()
        for name in chance.sample(names, how_many(len(names)))
    }


def give_labels(sang: Sang, labels: Labels) -> None:
    table = sang.database.with_suffix(".csv")
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "label"), *labels.items()])
    sang.run("label", "--from", table)


@dataclass(frozen=True)
class Hidden:
    """A training part, indexed with its labels hidden."""

    name: str
    blank: Sang
    truth: Labels
    test: Path

    @classmethod
    def load(cls, bench: Bench, name: str) -> "Hidden":
        train, listing = source(bench, name, "train"), bench.scratch / f"{name}.jsonl"
        blank = Sang(bench.program("sang"), bench.scratch / f"blank-{name}.db")
        if not blank.database.exists():
            labeled = bench.fresh()
            labeled.run("index", train)
            labeled.run("export", "--documents", listing)
            blank.run("index", train, "--unlabeled")
        with listing.open(encoding="utf-8", newline="\n") as lines:
            truth = {record["id"]: record["label"] for record in map(json.loads, lines)}
        return cls(name, blank, truth, source(bench, name, "test"))

    def with_labels(self, labels: Labels) -> Sang:
        """A database with just these labels. It replaces the one that the last call gave."""
        copy = self.blank.database.with_name("drawn.db")
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.blank.database, copy)
        sang = Sang(self.blank.program, copy)
        if labels:
            give_labels(sang, labels)
        return sang

    def evaluate(self, sang: Sang, *options: Word) -> dict[str, Any]:
        return sang.json("eval", "--test", self.test, *options)[0]
