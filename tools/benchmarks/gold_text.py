"""Pages whose main text is known, and how well some text matches it."""

import hashlib
import re
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import files_in

HALVES = ("development", "held out")

Shingles = Counter[tuple[str, ...]]


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def shingles(text: str, size: int) -> Shingles:
    """The runs of `size` words. A shorter text is one run."""
    tokens = words(text)
    starts = range(max(len(tokens) - size + 1, 1) if tokens else 0)
    return Counter(tuple(tokens[i : i + size]) for i in starts)


def harmonic_mean(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0


@dataclass(frozen=True)
class GoldCorpus:
    name: str
    shingle_size: int

    def pages(self, root: Path, half: str) -> dict[Path, str]:
        """The main text of each page in one half, which a hash of the page's bytes decides."""
        folder = root / self.name
        return {
            page: (folder / "gold" / f"{page.stem}.txt").read_text(encoding="utf-8")
            for page in files_in(folder / "pages")
            if HALVES[hashlib.sha256(page.read_bytes()).digest()[0] % 2] == half
        }

    def score(self, found_and_gold: Iterable[tuple[str, str]]) -> tuple[float, float, float]:
        """Precision and recall, each averaged over the pages that define it, and their F1."""
        precisions, recalls = [], []
        for texts in found_and_gold:
            found, gold = (shingles(text, self.shingle_size) for text in texts)
            shared = (found & gold).total()
            if found:
                precisions.append(shared / found.total())
            if gold:
                recalls.append(shared / gold.total())
        precision, recall = statistics.mean(precisions), statistics.mean(recalls)
        return precision, recall, harmonic_mean(precision, recall)


ARTICLES = GoldCorpus("articles", shingle_size=4)
WCXB = GoldCorpus("wcxb-dev", shingle_size=1)
