"""The same calls by the command line, over HTTP and from Python, on the generated documents of
"Sizes and shapes". Each time is of a second call, with the snapshots built; a batch is 1,000
texts."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from benchmarks.bench import Bench
from benchmarks.generated import Shape, write_records
from benchmarks.process import timed
from benchmarks.report import Row, duration
from benchmarks.serving import serving

TITLE = "Interfaces"

SIZES = (100, 50_000, 1_000_000)


def second_time(call: Callable[[], object]) -> str:
    call()
    return duration(timed(call))


def rows_for(bench: Bench, size: int, package: Any) -> Iterator[Row]:
    sang = bench.fresh()
    sang.run("index", write_records(bench.scratch / "records.jsonl", *Shape(size).rows()))
    sang.run("train", "--no-tune")
    sang.run("info")
    texts = Shape(1000).rows(seed=1)[0]
    batch = bench.scratch / "batch.jsonl"
    batch.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    database = package.Database(sang.database)
    with serving(*sang.command("serve", "--port", "{port}")) as server:
        calls: dict[str, tuple[Callable[[], object], ...]] = {}
        for name in ("classify", "similar", "text"):
            for job, words, given in (
                (name, ("--text", texts[0]), texts[:1]),
                (f"{name}, a batch", (batch,), texts),
            ):
                calls[job] = (
                    partial(sang.run, name, *words, "--json"),
                    partial(server.call, f"/api/{name}", {"text": given}),
                    partial(getattr(database, name), texts=given),
                )
        calls["info"] = (
            partial(sang.run, "info"),
            partial(server.call, "/api/info"),
            database.info,
        )
        calls["list"] = (
            partial(sang.run, "list"),
            partial(server.call, "/api/documents"),
            database.list,
        )
        if size < SIZES[-1]:
            calls["train"] = (
                partial(sang.run, "train"),
                partial(server.call, "/api/train", {"wait": True}),
                database.train,
            )
        for job, ways in calls.items():
            figures = dict(
                zip(("Command line", "HTTP", "Python"), map(second_time, ways), strict=True)
            )
            yield Row(job, f"{size:,}", figures)


def measure(bench: Bench) -> Iterator[Row]:
    package = bench.python_package()
    for size in SIZES:
        yield from rows_for(bench, size, package)
