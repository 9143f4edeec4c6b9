"""Python's values, as the library takes them."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from sang._reports import UsageError

Text = str | bytes | None
Path = str | os.PathLike[str]
Pairs = list[tuple[str, bytes]]

SEVERAL = (list, tuple, set, frozenset)


def is_missing(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return (
        value is None
        or (isinstance(value, Real) and value != value)
        or (pandas is not None and value is pandas.NA)
    )


def as_list(values: Any, what: str) -> list[Any]:
    """The items of a list, an iterator, an array, or a column of a table."""
    if isinstance(values, str | bytes | Mapping):
        raise UsageError(f"give a list of {what}, not one {type(values).__name__}.")
    if len(shape := getattr(values, "shape", ())) > 1:
        if shape[1:] != (1,):
            raise UsageError(f"the {what} have the shape {shape}. Give one column.")
        values = values.to_numpy() if hasattr(values, "to_numpy") else values
        values = values[:, 0]
    return list(values.tolist() if hasattr(values, "tolist") else values)


def text_list(texts: Iterable[Text]) -> list[Text]:
    return [
        text if type(text) is str or not is_missing(text) else None
        for text in as_list(texts, "texts")
    ]


def labels_in(value: Any) -> list[Any]:
    """The labels of one row. As in scikit-learn, -1 is none, and NumPy may make a string of it."""
    if isinstance(value, SEVERAL) or getattr(value, "ndim", 0) == 1:
        return [label for label in value if not is_missing(label)]
    return [] if is_missing(value) or value in (-1, "-1", "") else [value]


def label_rows(labels: Iterable[Any], texts: int) -> list[list[Any]]:
    if len(getattr(labels, "shape", ())) == 2 and getattr(labels, "shape")[1] > 1:  # noqa: B009
        raise UsageError("the labels are a matrix. For several labels, give a list for each text.")
    rows = [labels_in(value) for value in as_list(labels, "labels")]
    if len(rows) != texts:
        raise UsageError(f"there are {texts} texts and {len(rows)} labels. Give one for each.")
    return rows


def name_of(label: object) -> str:
    """A column of whole numbers with a gap in it holds floats."""
    return str(int(label) if isinstance(label, float) and label.is_integer() else label)


def words_of(key: str, value: object) -> Iterator[bytes]:
    if isinstance(value, Mapping):
        for name, setting in value.items():
            yield f"{name}=".encode() + b",".join(words_of(name, setting))
    elif isinstance(value, str | bytes | os.PathLike):
        yield os.fsencode(value)
    elif isinstance(value, Iterable):
        for each in value:
            yield from words_of(key, each)
    elif isinstance(value, float) and key in ("min_df", "max_df"):
        yield f"{value * 100:.12g}%".encode()  # A share, as in scikit-learn.
    elif value is not None:
        yield str(value).lower().encode()


def flatten(options: Mapping[str, object]) -> Pairs:
    """A pair for each time that an option would be given on the command line."""
    return [
        (key.rstrip("_"), word) for key, value in options.items() for word in words_of(key, value)
    ]


def learning_options(parameters: Mapping[str, Any]) -> Pairs:
    """Those of an estimator's parameters."""
    options = dict(parameters)
    del options["n_jobs"]
    options["set"] = options.pop("settings", None)
    if isinstance(grams := options.get("char_ngrams"), bool):
        options["char_ngrams"] = "yes" if grams else "no"
    return flatten(options)


def threads_of(n_jobs: int | None) -> int:
    """Zero is one for each core. Negative numbers count as they do in scikit-learn."""
    if n_jobs is None or n_jobs == -1:
        return 0
    return n_jobs if n_jobs >= 0 else max(1, (os.cpu_count() or 1) + 1 + n_jobs)
