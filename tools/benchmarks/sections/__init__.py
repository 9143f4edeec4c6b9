"""The sections of the report. To add one, write a module like these and list it below.

A module's docstring is printed above its table, so it says how the figures were taken.
"""

from collections.abc import Iterator
from typing import Protocol

from benchmarks.bench import Bench
from benchmarks.report import Row
from benchmarks.sections import (
    accuracy,
    clusters,
    co_training,
    diacritics,
    few_labels,
    html,
    interfaces,
    main_text,
    many_labels,
    memory,
    metrics,
    model,
    neighbors,
    old_encodings,
    predictions,
    python,
    readers,
    reindex,
    review,
    scale,
    server,
    spark,
    startup,
    streaming,
    tables,
    trust,
)


class Section(Protocol):
    TITLE: str

    def measure(self, bench: Bench) -> Iterator[Row]: ...


SECTIONS: dict[str, Section] = {
    "model": model,
    "predictions": predictions,
    "neighbors": neighbors,
    "clusters": clusters,
    "html": html,
    "main-text": main_text,
    "readers": readers,
    "server": server,
    "python": python,
    "spark": spark,
    "startup": startup,
    "reindex": reindex,
    "memory": memory,
    "scale": scale,
    "interfaces": interfaces,
    "streaming": streaming,
    "accuracy": accuracy,
    "trust": trust,
    "many-labels": many_labels,
    "few-labels": few_labels,
    "co-training": co_training,
    "review": review,
    "metrics": metrics,
    "tables": tables,
    "diacritics": diacritics,
    "old-encodings": old_encodings,
}
