"""Results, their targets, and the tables that show them."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Target:
    """What a result is held to. `form` formats the result and its bounds."""

    must: float | None = None
    goal: float | None = None
    form: str = "{:.2f}×"
    at_most: bool = False

    def is_met(self, result: float, bound: float) -> bool:
        return result <= bound if self.at_most else result >= bound

    def verdict(self, result: float, bound: float | None) -> str:
        if bound is None:
            return ""
        outcome = "met" if self.is_met(result, bound) else "**not met**"
        return f"{'≤' if self.at_most else '≥'} {self.form.format(bound)}: {outcome}"


@dataclass(frozen=True)
class Row:
    job: str
    corpus: str
    figures: dict[str, str]
    """What the result comes from, by column heading."""
    result: float | None = None
    target: Target = field(default_factory=Target)

    @property
    def misses_must(self) -> bool:
        must = self.target.must
        return (
            must is not None
            and self.result is not None
            and not self.target.is_met(self.result, must)
        )

    @property
    def outcome(self) -> list[str]:
        """Under Result, Must and Goal."""
        if self.result is None:
            return ["", "", ""]
        verdicts = (
            self.target.verdict(self.result, bound)
            for bound in (self.target.must, self.target.goal)
        )
        return [self.target.form.format(self.result), *verdicts]


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def speedup(job: str, corpus: str, ours: float, peer: tuple[str, float], target: Target) -> Row:
    """A row for how many times faster sang is than the named peer."""
    name, theirs = peer
    return Row(job, corpus, {"sang": duration(ours), name: duration(theirs)}, theirs / ours, target)


def table(rows: Sequence[Row]) -> str:
    headings = list(dict.fromkeys(heading for row in rows for heading in row.figures))
    lines = [["Job", "Corpus", *headings, "Result", "Must", "Goal"]]
    lines += [
        [
            row.job,
            row.corpus,
            *(row.figures.get(heading, "") for heading in headings),
            *row.outcome,
        ]
        for row in rows
    ]
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    lines = [list(line) for line in zip(*columns, strict=True)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
