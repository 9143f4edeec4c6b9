import numpy as np
import pytest
from sklearn.base import clone

import sang

TEXTS = ["bad awful", "awful poor", "okay fine", "fine fair", "great super", "super good"]

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    "labels",
    [
        [-1, -1, 0, 0, 1, 1],
        np.array([-1, -1, 0, 0, 1, 1], float),
        ["-1", "-1", "0", "0", "+1", "+1"],
        [-1, -1, -2, -2, 2, 2],
    ],
)
def test_minus_one_on_a_scale_warns_until_told_what_it_is(labels):
    with pytest.warns(sang.LabelWarning, match='2 of 6.*minus_one="class"') as caught:
        assert len(sang.Classifier().fit(TEXTS, labels).classes_) == 2
    assert caught[0].filename == __file__
    assert len(sang.Classifier(minus_one="unlabeled").fit(TEXTS, labels).classes_) == 2

    model = clone(sang.Classifier(minus_one="class")).fit(TEXTS, labels)
    assert list(model.predict(TEXTS)) == list(labels)
    assert model.score(TEXTS[::-1], labels) == pytest.approx(1 / 3)


@pytest.mark.parametrize("labels", [[-1, 0, 0, 1, 2, 2], [-1, -1, "a", "a", "b", "b"]])
def test_beside_other_labels_minus_one_is_plainly_unlabeled(labels):
    assert set(sang.Classifier().fit(TEXTS, labels).classes_) == set(labels) - {-1}


def test_minus_one_and_one_are_refused_with_the_way_out():
    labels = [-1, -1, 1, 1, 1, 1]
    with pytest.warns(sang.LabelWarning), pytest.raises(sang.UsageError, match='minus_one="class"'):
        sang.Classifier().fit(TEXTS, labels)
    with pytest.raises(sang.UsageError, match="minus_one is True"):
        sang.Classifier(minus_one=True).fit(TEXTS, labels)


def test_a_loaded_model_that_has_the_class_is_scored_on_it():
    sang.Classifier(minus_one="class").fit(TEXTS, [-1, -1, 0, 0, 1, 1]).save("scale.sang")
    assert sang.Classifier.load("scale.sang").score(TEXTS[:4], [-1, -1, -1, 0]) == 0.75


def test_a_database_reads_labels_in_the_same_way():
    labels = [-1, -1, 1, 1, 1, 1]
    with pytest.warns(sang.LabelWarning):
        assert sang.Database("a.db").index(texts=TEXTS, labels=labels)["unlabeled"] == 2
    report = sang.Database("b.db").index(texts=TEXTS, labels=labels, minus_one="class")
    assert report["labels"] == {"-1": 2, "1": 4}
