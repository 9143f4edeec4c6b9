"""The default model, trained on text with its diacritics, on the test split with them stripped."""

import re
import unicodedata
from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.report import Row, Target

TITLE = "Vietnamese without diacritics"

PERCENT = "{:.2f}%"
MARKS = re.compile("[\u0300-\u036f]")
CROSSED = str.maketrans("đĐðÐ", "dDdD")


def stripped(raw: bytes) -> str:
    text = raw.decode("utf-16" if raw.startswith(b"\xff\xfe") else "utf-8", errors="replace")
    return MARKS.sub("", unicodedata.normalize("NFD", text)).translate(CROSSED)


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora(["vntc10"]):
        folder = bench.scratch / f"bare-{corpus.name}"
        for file in corpus.test.files:
            copy = folder / file.relative_to(corpus.test.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(stripped(file.read_bytes()), encoding="utf-8")
        [written], [bare] = (
            bench.trained(corpus).json("eval", "--test", test)
            for test in (corpus.test.folder, folder)
        )
        figures = {"As written": PERCENT.format(100 * written["accuracy"])}
        target = Target(must=91.5, form=PERCENT)
        yield Row("stripped", corpus.name, figures, 100 * bare["accuracy"], target)
