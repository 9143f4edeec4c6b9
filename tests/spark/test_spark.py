"""sang.spark on a master and two workers."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from documents import ROOT, SAMPLE, made_up, real_corpus, sample_pages
from in_process import accuracy, train, train_alone
from one_machine import neighbors
from pyspark.ml import Pipeline, PipelineModel
from pyspark.ml.evaluation import MulticlassClassificationEvaluator

import sang
from benchmarks.spark_cluster import count_executors
from sang.spark import Classifier, ClassifierModel, similar


def frame(spark, schema, *columns, parts=3):
    rows = spark.sparkContext.parallelize(list(zip(*columns, strict=True)), parts)
    return spark.createDataFrame(rows, schema)


def file_of(model, folder):
    model.toFile(folder / "spark.model")
    return (folder / "spark.model").read_bytes()


def test_naive_bayes_is_the_model_of_one_machine(spark, tmp_path):
    texts, labels = sample_pages()
    pages = frame(
        spark, "page binary, topic string", [*texts, None, b"x", b"y"], [*labels, "a", None, ""]
    )
    model = Classifier(textCol="page", labelCol="topic", learner="nb", tune=False).fit(pages)
    alone, _ = train_alone(texts, labels, learner="nb", tune=False)
    assert file_of(model, tmp_path) == alone.to_bytes()
    assert not spark.sparkContext._jsc.getPersistentRDDs()

    command = [os.environ["SANG_PROGRAM"], "classify", "--model", tmp_path / "spark.model"]
    printed = subprocess.check_output([*command, "--json", SAMPLE / "new"], text=True)
    expected = sorted((json.loads(line) for line in printed.splitlines()), key=lambda x: x["id"])
    new = spark.read.format("binaryFile").load(str(SAMPLE / "new"))
    loaded = ClassifierModel.fromFile(tmp_path / "spark.model").setTextCol("content")
    rows = sorted(loaded.transform(new).collect())
    assert [row.prediction for row in rows] == [each["label"] for each in expected]
    assert [max(row.probability) for row in rows] == pytest.approx(
        [each["probability"] for each in expected]
    )


def test_a_pipeline_is_saved_and_gives_labels_in_their_own_type(spark, tmp_path):
    texts, labels = made_up(600, labels=12)
    data = frame(spark, "text string, label int", texts, labels)
    Pipeline(stages=[Classifier(learner="cnb", settings={"alpha": 0.3}, minDF=2)]).save(
        str(tmp_path / "unfitted")
    )
    Pipeline.load(str(tmp_path / "unfitted")).fit(data).save(str(tmp_path / "fitted"))
    fitted = PipelineModel.load(str(tmp_path / "fitted"))
    model = fitted.stages[0]
    assert model.labels == list(range(12))
    assert (model.getSettings(), model.report["documents"]) == ({"alpha": 0.3}, 600)
    alone, _ = train_alone(texts, labels, learner="cnb", settings={"alpha": 0.3}, min_df=2)
    assert file_of(model, tmp_path) == alone.to_bytes()

    result = fitted.transform(frame(spark, "text string", [None, "", *texts]))
    assert dict(result.dtypes)["prediction"] == "int"
    null, empty, *rows = result.collect()
    assert (null.prediction, null.probability) == (None, None)
    assert sum(empty.probability) == pytest.approx(1)
    assert [row.prediction for row in rows] == [row.probability.argmax() for row in rows] == labels


def test_params_behave_as_sparks_do():
    first = Classifier(learner="svm").setMinDF(3)
    second = first.copy({first.learner: "nb"}).setParams(minDF=None)
    assert (first.getLearner(), first.getMinDF()) == ("svm", 3)
    assert (second.getLearner(), second.getMinDF()) == ("nb", None)
    assert "numShards" in first.explainParams()
    with pytest.raises(TypeError, match=r"no Param min_df.*minDF"):
        Classifier(min_df=2)
    with pytest.raises(sang.UsageError, match="from 1 up"):
        Classifier(numShards=0)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"learner": "tree"}, "tree needs all the documents on one machine"),
        ({"settings": {"c": -1}}, "`settings` c=-1: .*above 0"),
        ({"textCol": "label"}, "label is of type int"),
        ({"labelCol": "tags"}, "tags is of type array<string>"),
    ],
)
def test_mistakes_are_refused_before_any_job(spark, params, message):
    broken = spark.sql("select string(raise_error('ran')) text, 1 label, array('a') tags")
    with pytest.raises(sang.UsageError, match=message):
        Classifier(**params).fit(broken)


def test_neighbors_are_those_of_one_database(spark, tmp_path):
    documents = dict(enumerate(sample_pages()[0], start=100))
    found = similar(frame(spark, "id long, text binary", documents, documents.values()), k=5)
    assert found.dtypes[:2] == [("query", "bigint"), ("id", "bigint")]
    rows = sorted(found.collect(), key=lambda row: (row.query, row.rank))
    ours = [(str(row.query), str(row.id), row.rank, row.score) for row in rows]
    assert ours == neighbors(tmp_path, documents) != []


def test_the_manuals_example_runs(spark, tmp_path, monkeypatch, capsys):
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs/scale.md").read_text(), re.DOTALL)[1]
    monkeypatch.chdir(tmp_path)
    exec(code.replace("corpora/sample", str(SAMPLE)), {})
    assert re.search(r"cup-final\.html *\| *sports", capsys.readouterr().out)


def test_the_default_learner_is_within_half_a_point_on_real_text(spark):
    training, test = real_corpus("20news")
    names = sorted(set(training[1]))

    def numbered(texts, labels):
        numbers = [float(names.index(label)) for label in labels]
        return frame(spark, "text binary, label double", texts, numbers)

    result = Classifier().fit(numbered(*training)).transform(numbered(*test))
    ours = MulticlassClassificationEvaluator(metricName="accuracy").evaluate(result)
    assert ours == pytest.approx(accuracy(train_alone(*training)[0], *test), abs=0.005)


# Last, as it leaves one worker.
def test_a_worker_that_dies_part_way_changes_nothing(cluster, spark, tmp_path):
    texts, labels = made_up(2000)
    data = frame(spark, "text string, label int", texts, labels)
    context = spark.sparkContext

    def fit():
        context.setJobGroup("fit", "")
        return Classifier(tune=False).fit(data)

    # By then both hold vectors, and the duals of the first round.
    jobs_before_the_second_round = 6
    with ThreadPoolExecutor() as pool:
        fitting = pool.submit(fit)
        while len(context.statusTracker().getJobIdsForGroup("fit")) <= jobs_before_the_second_round:
            assert not wait([fitting], timeout=0.02).done, fitting.result()
        assert count_executors(spark) == 2
        cluster.kill(cluster.workers[0])
        assert not fitting.done()
        model = fitting.result()
    assert count_executors(spark) == 1
    assert file_of(model, tmp_path) == train(texts, labels, tune=False)[0].to_bytes()
