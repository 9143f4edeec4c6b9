"""The columns of a user's DataFrame."""

from collections.abc import Callable
from typing import Any

from pyspark.sql import Column, DataFrame, functions, types

from sang._reports import UsageError

# The types that labels may have, and how to read one back from Spark's string for it.
LABEL_TYPES: dict[str, Callable[[str], Any]] = {
    "string": str,
    "boolean": "true".__eq__,
    **dict.fromkeys(("tinyint", "smallint", "int", "bigint"), int),
    **dict.fromkeys(("float", "double"), float),
}


def type_of(frame: DataFrame, name: str) -> types.DataType:
    return frame.select(name).schema[0].dataType


def require(is_right: bool, frame: DataFrame, name: str, wanted: str) -> None:
    if not is_right:
        found = type_of(frame, name).simpleString()
        raise UsageError(f"the column {name} is of type {found}. Give {wanted}.")


def text_column(frame: DataFrame, name: str) -> Column:
    is_text = isinstance(type_of(frame, name), types.StringType | types.BinaryType)
    require(is_text, frame, name, "text or HTML, as string or binary")
    return functions.col(name)


def label_column(frame: DataFrame, name: str) -> Column:
    """Null where a row has no label."""
    kind = type_of(frame, name).simpleString()
    require(kind in LABEL_TYPES, frame, name, "one label a row: a string, a number or a boolean")
    label = functions.col(name)
    if LABEL_TYPES[kind] is float:
        return functions.when(~functions.isnan(label), label)
    return functions.when(label != "", label) if kind == "string" else label


def id_column(frame: DataFrame, name: str) -> Column:
    is_id = isinstance(type_of(frame, name), types.StringType | types.NumericType)
    require(is_id, frame, name, "ids that are strings or numbers")
    return functions.col(name)
