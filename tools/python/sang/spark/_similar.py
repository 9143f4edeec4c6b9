"""Exact neighbours across partitions."""

from typing import Any

from pyspark.sql import DataFrame, functions

from sang import _core
from sang.spark._columns import id_column, text_column, type_of
from sang.spark._executors import SparkExecutors
from sang.spark._params import OPTIONS, options_of, to_count

VECTOR_OPTIONS = OPTIONS.keys() - {"learner", "settings", "tune", "charNgrams"}


def similar(
    documents: DataFrame,
    queries: DataFrame | None = None,
    *,
    k: int = 10,
    metric: str = "cosine",
    minScore: float | None = None,
    idCol: str = "id",
    textCol: str = "text",
    numShards: int | None = None,
    **params: Any,
) -> DataFrame:
    """The `k` of `documents` nearest to each of `queries`, or else to each other.

    The columns are `query`, `id`, `rank` from 1, and `score` or `distance`. `params` are those of
    `Classifier` for vectors and analysis. The result is computed at once, and comes cached.
    """
    if unknown := params.keys() - VECTOR_OPTIONS:
        known = ", ".join(sorted(VECTOR_OPTIONS))
        raise TypeError(f"similar has no option {min(unknown)}. It has: {known}.")
    options = options_of(params)
    packer = _core.packer_for(options)
    executors = SparkExecutors(documents.sparkSession.sparkContext)

    def pack(frame: DataFrame) -> tuple[int, int]:
        return executors.pack(frame, text_column(frame, textCol), id_column(frame, idCol), packer)

    try:
        stored = pack(documents)
        found = _core.similar_on_shards(
            executors,
            stored,
            stored if queries is None else pack(queries),
            options,
            to_count(k),
            metric,
            minScore,
            0 if numShards is None else to_count(numShards),
        )
        rows = executors[found].flatMap(lambda part: _core.read_matches(part[0][1]))
        value = "score" if metric == "cosine" else "distance"
        result = documents.sparkSession.createDataFrame(
            rows, f"query string, id string, rank int, {value} double", verifySchema=False
        ).withColumns(
            {
                name: functions.col(name).cast(type_of(frame, idCol))
                for name, frame in (("query", queries or documents), ("id", documents))
            }
        )
        result.cache().count()
        return result
    finally:
        executors.close(for_good=False)
