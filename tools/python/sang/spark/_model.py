"""The Spark ML model."""

import os
from collections.abc import Iterator
from typing import Any, Self

import numpy as np
import pyarrow as pa
from pyspark import Broadcast, SparkContext
from pyspark.ml import Model
from pyspark.ml.functions import array_to_vector
from pyspark.ml.util import (
    DefaultParamsReader,
    DefaultParamsWriter,
    MLReadable,
    MLReader,
    MLWritable,
    MLWriter,
)
from pyspark.sql import DataFrame, functions

from sang import _core
from sang._arguments import Path
from sang._reports import UsageError
from sang.spark._columns import LABEL_TYPES, text_column
from sang.spark._executors import task_threads
from sang.spark._params import ClassifierParams


def classify(model: _core.Model, columns: list[int], texts: pa.Array) -> pa.StructArray:
    values, best, _ = model.probabilities(texts.cast(pa.large_binary()).to_pylist(), task_threads())
    width = len(columns)
    chances = pa.ListArray.from_arrays(
        np.arange(0, len(values) + 1, width), values.reshape(-1, width)[:, columns].ravel()
    )
    labels = pa.array(model.labels).take(best)
    return pa.StructArray.from_arrays([labels, chances], ["label", "chances"])


class ClassifierModel(Model, ClassifierParams, MLReadable["ClassifierModel"], MLWritable):
    """Adds each text's likeliest label, and a vector of probabilities in the order of `labels`.

    `report` has what `sang train --json` prints.
    """

    __module__ = "sang.spark"  # Saved pipelines name it.

    def __init__(
        self, model: _core.Model, label_type: str = "string", report: dict[str, Any] | None = None
    ) -> None:
        super().__init__()
        self._model = model
        self._label_type = label_type
        self.report = report or {}
        self._sent: tuple[SparkContext, Broadcast[_core.Model]] | None = None

    @classmethod
    def fromFile(cls, file: Path) -> Self:
        """Reads a model file on the driver, such as `sang export --model` writes."""
        return cls(_core.Model.load(os.fsencode(file)))

    def toFile(self, file: Path) -> None:
        """Writes an ordinary model file on the driver. It has the labels as strings."""
        self._model.save(os.fsencode(file), False)

    def _labels_and_columns(self) -> list[tuple[Any, int]]:
        # The model has its labels in the order of their names, where 10 comes before 2.
        labels = map(LABEL_TYPES[self._label_type], self._model.labels)
        return sorted((label, column) for column, label in enumerate(labels))

    @property
    def labels(self) -> list[Any]:
        """In their own type, sorted."""
        return [label for label, _ in self._labels_and_columns()]

    @property
    def numClasses(self) -> int:
        return len(self._model.labels)

    def _transform(self, dataset: DataFrame) -> DataFrame:
        text = text_column(dataset, self.getOrDefault(self.textCol))
        context = dataset.sparkSession.sparkContext
        if self._sent is None or self._sent[0] is not context:
            self._sent = context, context.broadcast(self._model)
        sent = self._sent[1]
        columns = [column for _, column in self._labels_and_columns()]

        def classify_batches(batches: Iterator[pa.Array]) -> Iterator[pa.Array]:
            return (classify(sent.value, columns, texts) for texts in batches)

        schema = "label string, chances array<double>"
        found = functions.arrow_udf(classify_batches, schema)(text)  # type: ignore[attr-defined]
        added = {
            self.getPredictionCol(): found["label"].cast(self._label_type),
            self.getProbabilityCol(): array_to_vector(found["chances"]),
        }
        added.pop("", None)  # As in Spark ML, a column with no name is not wanted.
        if taken := added.keys() & dataset.columns:
            raise UsageError(
                f"there is a column {min(taken)} already. Set predictionCol or probabilityCol."
            )
        return dataset.withColumns(
            {name: functions.when(text.isNotNull(), value) for name, value in added.items()}
        )

    def write(self) -> MLWriter:
        return ModelWriter(self)

    @classmethod
    def read(cls) -> MLReader["ClassifierModel"]:
        return ModelReader()


class ModelWriter(MLWriter):
    """Writes through Spark, and so to any file system that it has."""

    def __init__(self, model: ClassifierModel) -> None:
        super().__init__()
        self.model = model

    def saveImpl(self, path: str) -> None:
        more = {"labelType": self.model._label_type, "report": self.model.report}
        DefaultParamsWriter.saveMetadata(self.model, path, self.sparkSession, more)
        file = self.sparkSession.sparkContext.broadcast(self.model._model.to_bytes())
        rows = self.sparkSession.sparkContext.parallelize([0], 1).map(lambda _: (file.value,))
        self.sparkSession.createDataFrame(rows, "model binary").write.parquet(f"{path}/data")
        file.destroy()


class ModelReader(MLReader[ClassifierModel]):
    def load(self, path: str) -> ClassifierModel:
        saved = DefaultParamsReader.loadMetadata(
            path, self.sparkSession, "sang.spark.ClassifierModel"
        )
        file = self.sparkSession.read.parquet(f"{path}/data").collect()[0].model
        model = ClassifierModel(
            _core.Model.from_bytes(bytes(file)), saved["labelType"], saved["report"]
        )
        DefaultParamsReader.getAndSetParams(model._resetUid(saved["uid"]), saved)
        return model
