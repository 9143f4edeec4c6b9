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
    options.pop("n_jobs", None)
    options.pop("minus_one", None)
    options["set"] = options.pop("settings", None)
    if isinstance(grams := options.get("char_ngrams"), bool):
        options["char_ngrams"] = "yes" if grams else "no"
    return flatten(options)


def threads_of(n_jobs: int | None) -> int:
    """Zero is one for each core. Negative numbers count as they do in scikit-learn."""
    if n_jobs is None or n_jobs == -1:
        return 0
    return n_jobs if n_jobs >= 0 else max(1, (os.cpu_count() or 1) + 1 + n_jobs)
