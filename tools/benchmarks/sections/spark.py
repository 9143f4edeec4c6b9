"""A standalone cluster on loopback: a master, and two workers of one core and 4 GiB. Both sides
start from the same cached DataFrame of NFC strings in 4 partitions, and have run once on a small
part of it. Spark ML is `RegexTokenizer` on letters and digits, `CountVectorizer`, `IDF` and
`LogisticRegression` with `regParam=0.01`, and otherwise defaults. `transform` counts the right
answers on the test split. The one-machine accuracy is that of `sang eval --test`."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import parquet
from pyspark.ml import Pipeline
from pyspark.ml.classification import LogisticRegression
from pyspark.ml.feature import IDF, CountVectorizer, RegexTokenizer
from pyspark.sql import DataFrame, SparkSession

from benchmarks.bench import Bench
from benchmarks.corpus import Corpus, Split
from benchmarks.peers import read_texts
from benchmarks.process import medians
from benchmarks.report import Row, Target, speedup
from benchmarks.spark_cluster import spark_cluster

TITLE = "On Spark"

PARTITIONS = 4
POINTS = "{:+.2f} points"


def frame_of(spark: SparkSession, split: Split, labels: list[str], file: Path) -> DataFrame:
    numbers = [float(labels.index(label)) for label in split.labels]
    parquet.write_table(pa.table({"text": list(read_texts(split)), "label": numbers}), file)
    frame = spark.read.parquet(str(file)).repartition(PARTITIONS).cache()
    frame.count()
    return frame


def spark_ml(iterations: int = 100) -> Pipeline:
    return Pipeline(
        stages=[
            RegexTokenizer(inputCol="text", outputCol="words", pattern=r"[^\p{L}\p{N}]+"),
            CountVectorizer(inputCol="words", outputCol="counts"),
            IDF(inputCol="counts", outputCol="features"),
            LogisticRegression(regParam=0.01, maxIter=iterations),
        ]
    )


class Side:
    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator
        self.model: Any = None
        self.accuracy = 0.0

    def fit(self, train: DataFrame) -> float:
        start = time.perf_counter()
        self.model = self.estimator.fit(train)
        return time.perf_counter() - start

    def transform(self, test: DataFrame) -> float:
        start = time.perf_counter()
        right = self.model.transform(test).where("prediction = label").count()
        seconds = time.perf_counter() - start
        self.accuracy = right / test.count()
        return seconds


def rows_for(bench: Bench, spark: SparkSession, corpus: Corpus) -> Iterator[Row]:
    from sang.spark import Classifier

    labels = sorted({*corpus.train.labels, *corpus.test.labels})
    train, test = (
        frame_of(spark, split, labels, bench.scratch / f"{corpus.name}-{name}.parquet")
        for name, split in (("train", corpus.train), ("test", corpus.test))
    )
    few = train.sample(0.02, seed=1)
    for warming in (Classifier(), spark_ml(iterations=5)):
        warming.fit(few).transform(few).where("prediction = label").count()

    ours, theirs = sides = Side(Classifier()), Side(spark_ml())
    for job, frame, must in ((Side.fit, train, 3), (Side.transform, test, None)):
        times = medians(bench.repeats, *(partial(job, side, frame) for side in sides))
        yield speedup(job.__name__, corpus.name, times[0], ("Spark ML", times[1]), Target(must))

    alone = bench.trained(corpus).json("eval", "--test", corpus.test.folder)[0]["accuracy"]
    for peer, accuracy, least in (("Spark ML", theirs.accuracy, 0), ("One machine", alone, -0.5)):
        figures = {"sang": f"{ours.accuracy:.2%}", peer: f"{accuracy:.2%}"}
        lead = 100 * (ours.accuracy - accuracy)
        yield Row("accuracy", corpus.name, figures, lead, Target(least, form=POINTS))


def measure(bench: Bench) -> Iterator[Row]:
    package = Path(bench.python_package().__file__).parents[1]
    with spark_cluster(bench.scratch / "spark", package, "4g") as (_, spark):
        for corpus in bench.corpora(["vntc10"]):
            yield from rows_for(bench, spark, corpus)
