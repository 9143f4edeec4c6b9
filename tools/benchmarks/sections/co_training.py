"""Blum and Mitchell's experiment: 3 course pages and 9 others are labeled, a quarter of the pages
are held out, and the two views are fields of JSON Lines. The error is a mean of 10 draws."""

import json
import random
from collections.abc import Iterator
from statistics import mean

from benchmarks.bench import Bench
from benchmarks.corpus import files_in
from benchmarks.peers import decode
from benchmarks.report import Row, Target

TITLE = "Co-training"

NAME = "webkb-cotrain"
PERCENT = "{:.1f}%"
LABELED = {"course": 3, "non-course": 9}


def measure(bench: Bench) -> Iterator[Row]:
    pages, links = bench.root / NAME / "fulltext", bench.root / NAME / "inlinks"
    records = [
        {
            "label": file.parent.name,
            "text": decode(file.read_bytes()),
            "inlinks": decode((links / file.relative_to(pages)).read_bytes()),
        }
        for file in files_in(pages)
    ]
    train, test = bench.scratch / "co-train.jsonl", bench.scratch / "co-test.jsonl"
    errors, alone = [], []
    for seed in range(10):
        random.Random(seed).shuffle(records)
        held_out = len(records) // 4
        test.write_text("".join(json.dumps(record) + "\n" for record in records[:held_out]))
        left = dict(LABELED)
        with train.open("w") as out:
            for record in records[held_out:]:
                left[record["label"]] -= 1
                hidden = {} if left[record["label"]] >= 0 else {"label": None}
                out.write(json.dumps(record | hidden) + "\n")
        sang = bench.fresh()
        sang.run("index", train)
        [found] = sang.json("eval", "--test", test, "--semi", "co", "--views", "text,inlinks")
        errors.append(100 - 100 * found["accuracy"])
        alone.append(100 - 100 * found["accuracy_without_unlabeled"])
    figures = {"Labels only": PERCENT.format(mean(alone))}
    yield Row("error", NAME, figures, mean(errors), Target(4.5, 3, PERCENT, at_most=True))
