import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import sang


def test_the_weights_are_scikit_learns():
    # Past the lead, whose words count for more.
    lead = "with " * 60
    texts = [lead + text for text in ("goal goal match", "match loan", "loan loan loan bank")]
    ours = sang.Vectorizer(pairs=False)
    theirs = TfidfVectorizer(sublinear_tf=True, stop_words=["with"])
    vectors = ours.fit_transform(texts).toarray()[:, np.argsort(ours.get_feature_names_out())]
    assert np.allclose(vectors, theirs.fit_transform(texts).toarray())


def test_its_cosines_are_those_of_similar(pages, new):
    vectorizer = sang.Vectorizer()
    stored = vectorizer.fit_transform(pages[0])
    copy = pickle.loads(pickle.dumps(vectorizer))
    assert abs(stored - copy.transform(pages[0])).max() == 0

    database = sang.Database()
    database.index("pages")
    [nearest] = database.similar(texts=new[:1], k=1)
    cosines = (stored @ copy.transform(new[:1]).T).toarray()
    assert cosines.max() == pytest.approx(nearest["score"], abs=1e-5)
    assert pages[0][cosines.argmax()] == Path(nearest["id"]).read_text()


def test_it_feeds_another_estimator_from_a_column(pages):
    table = pd.DataFrame({"page": pages[0], "topic": pages[1]}).dropna()
    pipeline = make_pipeline(
        make_column_transformer((sang.Vectorizer(min_df=2), "page")), LinearSVC()
    )
    pipeline.fit(table, table["topic"])
    assert list(pipeline.predict(pd.DataFrame({"page": ["trận bóng đá"]}))) == ["sports"]
