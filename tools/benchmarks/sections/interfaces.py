"""The jobs of "Sizes and shapes" over HTTP and from Python, on its documents of 40 words. A batch
is 1,000 texts. Queries are timed on their second call, and the rest on their only one. The server
has no route for jobs on files, is started with its snapshots built, and is left to finish its
rebuilding between calls. As there, a million is not tried where 50,000 took over a second."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.generated import Shape, write_records
from benchmarks.jobs import NEEDED, QUERIES, Job, jobs
from benchmarks.process import BenchError, timed
from benchmarks.report import Row, duration
from benchmarks.serving import serving

TITLE = "Interfaces"

SIZES = {"100": 100, "50,000": 50_000, "a million": 1_000_000}

type Times = dict[str, float]


def seconds_of(name: str, call: Callable[[], None]) -> float:
    if name in QUERIES:
        call()
    return timed(call)


def in_python(bench: Bench, records: Path, chosen: dict[str, Job]) -> Times:
    package = bench.python_package()
    database = package.Database(path := bench.fresh().database)
    times = {
        name: seconds_of(name, partial(job.in_python, database)) for name, job in chosen.items()
    }
    return times | {"merge": timed(package.Database(records.with_suffix(".db")).merge, path)}


def over_http(bench: Bench, records: Path, chosen: dict[str, Job]) -> Times:
    sang = bench.fresh()
    sang.folder_to_model(records)
    sang.run("info")
    times = {}
    with serving(*sang.command("serve", "--port", "{port}")) as server:
        for name, job in chosen.items():
            if job.has_route():
                server.settle()
                try:
                    times[name] = seconds_of(name, partial(job.over_http, server))
                except BenchError as error:
                    if "Ask for less" not in str(error):
                        raise
                    times[name] = math.nan
    return times


def with_batches(plain: dict[str, Job]) -> dict[str, Job]:
    texts = Shape(1000).rows(seed=1)[0]
    result = {}
    for name, job in plain.items():
        result[name] = job
        if name in QUERIES:
            result[f"{name}, a batch"] = Job(name, {"text": texts})
    return result


def shown(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return "answer too large" if math.isnan(seconds) else duration(seconds)


def measure(bench: Bench) -> Iterator[Row]:
    columns: dict[str, Times] = {}
    for size, documents in SIZES.items():
        texts, labels = Shape(documents).rows()
        records = write_records(bench.scratch / f"{documents}.jsonl", texts, labels)
        before = columns.get("Python, 50,000", {})
        every = with_batches(jobs(records, texts[0][:200], bench.scratch))
        chosen = {
            name: job for name, job in every.items() if before.get(name, 0) < 1 or name in NEEDED
        }
        columns[f"HTTP, {size}"] = over_http(bench, records, chosen)
        columns[f"Python, {size}"] = in_python(bench, records, chosen)
    for name in columns["Python, 100"]:
        cells = {title: shown(times.get(name)) for title, times in columns.items()}
        yield Row(name, "generated", cells)
