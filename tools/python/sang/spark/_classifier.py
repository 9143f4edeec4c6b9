"""The Spark ML estimator."""

import json
from typing import Any

from pyspark.ml import Estimator
from pyspark.ml.util import DefaultParamsReadable, DefaultParamsWritable
from pyspark.sql import DataFrame

from sang import _core
from sang.spark._columns import label_column, text_column, type_of
from sang.spark._executors import SparkExecutors
from sang.spark._model import ClassifierModel
from sang.spark._params import ClassifierParams, options_of


class Classifier(
    Estimator[ClassifierModel],
    ClassifierParams,
    DefaultParamsReadable["Classifier"],
    DefaultParamsWritable,
):
    """Learns as `sang train` does, from a column of text or HTML and one of labels.

    Keywords are Params: see `explainParams()`. Rows with no text or no label are left out.
    """

    __module__ = "sang.spark"  # Saved pipelines name it.

    def __init__(self, **params: Any) -> None:
        super().__init__()
        self.setParams(**params)

    def _fit(self, dataset: DataFrame) -> ClassifierModel:
        values = {param.name: value for param, value in self.extractParamMap().items()}
        options = options_of(values)
        packer = _core.packer_for(options)
        text = text_column(dataset, values["textCol"])
        label = label_column(dataset, values["labelCol"])
        executors = SparkExecutors(dataset.sparkSession.sparkContext)
        try:
            trained, report = _core.train_on_shards(
                executors,
                executors.pack(dataset, text, label, packer),
                packer,
                options,
                values.get("numShards", 0),
                values.get("sampleSize", 0),
            )
        finally:
            executors.close(for_good=True)
        label_type = type_of(dataset, values["labelCol"]).simpleString()
        model = ClassifierModel(trained, label_type, json.loads(report))
        return self._copyValues(model._resetUid(self.uid))
