"""Python's labels, and its ways to say that a text has none."""

import re
import warnings
from collections.abc import Iterable
from typing import Any, Literal

from sang._arguments import as_list, is_missing
from sang._reports import LabelWarning, UsageError

MinusOne = Literal["unlabeled", "class"] | None


def name_of(label: object) -> str:
    """A column of whole numbers with a gap in it holds floats."""
    return str(int(label) if isinstance(label, float) and label.is_integer() else label)


def is_several(value: object) -> bool:
    return isinstance(value, list | tuple | set | frozenset) or getattr(value, "ndim", 0) == 1


def labels_in(value: Any) -> list[Any]:
    if is_several(value):
        return [label for label in value if not is_missing(label)]
    return [] if is_missing(value) or value == "" else [value]


def is_scale(names: set[str]) -> bool:
    """Whether -1 would fit among these: as in -1 and 1, in -1, 0 and 1, or in -2 to 2."""
    is_signed = any(re.fullmatch(r"[-+][\d.]+", name) for name in names)
    return is_signed or (bool(names) and names <= {"0", "1"})


def label_rows(labels: Iterable[Any], texts: int, minus_one: MinusOne) -> list[list[Any]]:
    """The labels of each text. As in scikit-learn, -1 is none unless `minus_one` says otherwise."""
    if minus_one not in (None, "unlabeled", "class"):
        raise UsageError(f'minus_one is {minus_one!r}. Give "unlabeled" or "class".')
    if any(width > 1 for width in getattr(labels, "shape", ())[1:]):
        raise UsageError("the labels are a matrix. For several labels, give a list for each text.")
    values = as_list(labels, "labels")
    if len(values) != texts:
        raise UsageError(f"there are {texts} texts and {len(values)} labels. Give one for each.")
    rows = [labels_in(value) for value in values]
    if minus_one == "class":
        return rows

    # Beside strings, NumPy makes a string of it.
    marked = [
        i for i, row in enumerate(rows) if row in ([-1], ["-1"]) and not is_several(values[i])
    ]
    for i in marked:
        rows[i] = []
    if marked and minus_one is None and is_scale({name_of(each) for row in rows for each in row}):
        warnings.warn(
            f"-1 was taken to mean unlabeled, as in scikit-learn, for {len(marked)} of {texts} "
            "texts, but beside the other labels it could be a class. "
            'Give minus_one="class" or minus_one="unlabeled" to say which.',
            LabelWarning,
            stacklevel=3,
        )
    return rows
