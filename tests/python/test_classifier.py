import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import sang

TEXTS = ["goal match team", "team wins match", "bank loan rate", "rate of the loan"]


def test_it_learns_the_command_lines_model(pages, new, command_line):
    command_line("index", "pages")
    expected = command_line("classify", "new", "--top", "9")
    model = sang.Classifier().fit(*pages)
    assert list(model.predict(new)) == [each["label"] for each in expected]
    for row, each in zip(model.predict_proba(new), expected, strict=True):
        chances = {found["label"]: found["probability"] for found in each["labels"]}
        assert dict(zip(model.classes_, row, strict=True)) == chances


def test_model_files_go_both_ways(pages, new, command_line):
    model = sang.Classifier("nb").fit(*pages)
    model.save("ours.sang")
    from_file = command_line("classify", "new", "--model", "ours.sang")
    assert [each["label"] for each in from_file] == list(model.predict(new))

    command_line("index", "pages")
    command_line("train", "--learner", "nb")
    command_line("export", "--model", "theirs.sang")
    loaded = sang.Classifier.load("theirs.sang")
    assert np.array_equal(loaded.predict_proba(new), model.predict_proba(new))


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([10, 10, 2, 2, -1], np.array([10, 2])),
        ([10, 10, 2, 2, None], np.array([10, 2])),
        (np.array([10, 10, 2, 2, -1], np.int16), np.array([10, 2], np.int16)),
        (pd.Series([10, 10, 2, 2, None]), np.array([10.0, 2.0])),
        (pd.Series([10, 10, 2, 2, None], dtype="Int64"), np.array([10, 2])),
        ([True, True, False, False, None], np.array([True, False])),
        (np.array(["b", "b", "a", "a", -1]), np.array(["b", "a"], "<U21")),
        (pd.Series(["b", "b", "a", "a", None], dtype="category"), np.array(["b", "a"], object)),
    ],
)
def test_labels_come_back_as_they_came(labels, expected):
    model = sang.Classifier().fit([*TEXTS, "more text"], labels)
    predicted = model.predict(["a match", "a loan"])
    np.testing.assert_array_equal(predicted, expected, strict=True)
    assert list(model.classes_) == sorted(expected)
    assert model.classes_[model.predict_proba(["a match"]).argmax()] == expected[0]
    assert model.score([*TEXTS, "goal"], labels) == 1


def test_a_loaded_model_scores_the_numbers_that_it_was_fitted_on():
    sang.Classifier().fit(TEXTS, [10, 10, 2, 2]).save("numbers.sang")
    assert sang.Classifier.load("numbers.sang").score(TEXTS, [10, 10, 2, 10]) == 0.75


def test_several_labels_come_back_as_lists(pages):
    texts, topics = pages
    labels = [
        [topic, "vi" if "của" in text else "en"] if topic else []
        for text, topic in zip(texts, topics, strict=True)
    ]
    model = sang.Classifier().fit(texts, labels)
    assert model.predict([Path("new/bong-da.html").read_text()]).tolist() == [["sports", "vi"]]


def test_every_text_gets_a_row():
    model = sang.Classifier().fit(TEXTS, ["a", "a", "b", "b"])
    texts = ["", None, float("nan"), "loan \ud800", "bank loan".encode("utf-16"), b"\0\1\2\3" * 9]
    with pytest.warns(sang.SkipWarning, match="index 5"):
        chances = model.predict_proba(texts)
    assert np.allclose(chances.sum(axis=1), 1)
    assert list(chances.argmax(axis=1)[3:5]) == [1, 1]
    assert model.predict([]).shape == (0,)


def test_it_works_with_the_rest_of_scikit_learn(pages, new):
    table = (
        pd.DataFrame({"page": pages[0], "topic": pages[1]}).dropna().sample(frac=1, random_state=0)
    )
    pipeline = make_pipeline(FunctionTransformer(), sang.Classifier(tune=False))
    grid = {"classifier__learner": ["nb", "svm"], "classifier__min_df": [1, 0.02]}
    search = GridSearchCV(pipeline, grid, cv=2, n_jobs=2, error_score="raise")
    search.fit(table[["page"]], table["topic"])
    assert search.best_score_ > 0.7
    copy = pickle.loads(pickle.dumps(search.best_estimator_))
    assert np.array_equal(copy.predict_proba(new), search.predict_proba(new))
    with pytest.raises(NotFittedError):
        clone(copy[-1]).predict(new)


@pytest.mark.parametrize(
    ("parameters", "texts", "labels", "error", "words"),
    [
        ({}, "one text", [1], sang.UsageError, "list"),
        ({}, TEXTS, [5, 5, -1, -1], sang.UsageError, "-1"),
        ({}, TEXTS, [1, 2], sang.UsageError, "4 texts and 2 labels"),
        ({}, TEXTS, [1, 1, "1", "1"], sang.UsageError, "several types"),
        ({}, [1, 2], [1, 2], TypeError, "index 0"),
        ({"learner": "none"}, TEXTS, [1, 1, 2, 2], sang.UsageError, "none"),
        ({"settings": {"c": -1}}, TEXTS, [1, 1, 2, 2], ValueError, "`settings` c=-1"),
        ({"min_df": 9}, TEXTS, [1, 1, 2, 2], sang.Error, "Lower `min_df` or raise `max_df`"),
    ],
)
def test_mistakes_are_named(parameters, texts, labels, error, words):
    with pytest.raises(error, match=words):
        sang.Classifier(**parameters).fit(texts, labels)
