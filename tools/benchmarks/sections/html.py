"""All the text of pages held in memory, on one thread, beside libxml2's SAX parser. A round is
short, so there are five for each repeat."""

import json
import statistics
from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.corpus import files_in
from benchmarks.process import run
from benchmarks.report import Row, Target

TITLE = "HTML to text"

ROUNDS_PER_REPEAT = 5


def measure(bench: Bench) -> Iterator[Row]:
    folder = bench.root / "articles/pages"
    megabytes = sum(file.stat().st_size for file in files_in(folder)) / 1e6
    program = bench.program("tools/benchmarks/bench_html")
    output = run(program, folder, str(ROUNDS_PER_REPEAT * bench.repeats), capture=True)
    rounds = [json.loads(line) for line in output.splitlines()]
    ours, theirs = (
        megabytes / statistics.median(times[name] for times in rounds)
        for name in ("sang", "libxml2")
    )
    figures = {"sang": f"{ours:.0f} MB/s", f"libxml2 {rounds[0]['version']}": f"{theirs:.0f} MB/s"}
    yield Row("all text", "articles", figures, ours / theirs, Target(must=4, goal=8))
