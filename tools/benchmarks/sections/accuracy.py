"""`sang eval --test` with each learner's defaults. The default learner must come within half a
point of tuned scikit-learn: sublinear TF, words and pairs, `min_df=2`, one-letter words kept, and
`LinearSVC` with balanced classes. Each runs once. Where pages were saved with HTTP headers,
scikit-learn learns from them and sang does not, so its score without them is shown too."""

from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.corpus import Corpus
from benchmarks.peers import fit_tuned_sklearn, has_http_headers, read_texts
from benchmarks.report import Row, Target

TITLE = "Accuracy on the test split"

PERCENT = "{:.2f}%"
MARGIN = 0.5
SVM_GOALS = {"vntc10": 94.0, "20news": 89.5, "webkb": 94.0}
MUSTS = {
    "nb": {"20news": 84, "vntc10": 90},
    "perceptron": {"20news": 82, "vntc10": 91},
    "knn": {"20news": 76, "vntc10": 88},
}


def sklearn_percent(corpus: Corpus, drop_headers: bool = False) -> float:
    model = fit_tuned_sklearn(read_texts(corpus.train, drop_headers), corpus.train.labels)
    return 100 * float(model.score(read_texts(corpus.test, drop_headers), corpus.test.labels))


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora():
        name, test = corpus.name, corpus.test
        sklearn = sklearn_percent(corpus)
        targets = {"svm": Target(sklearn - MARGIN, SVM_GOALS.get(name), PERCENT)}
        targets |= {key: Target(musts.get(name), form=PERCENT) for key, musts in MUSTS.items()}
        figures = {"Tuned scikit-learn": PERCENT.format(sklearn)}
        if has_http_headers(corpus.train):
            figures["Without headers"] = PERCENT.format(sklearn_percent(corpus, drop_headers=True))
        for learner, target in targets.items():
            [found] = bench.trained(corpus).json(
                "eval", "--test", test.folder, "--learner", learner
            )
            yield Row(learner, name, figures, 100 * found["accuracy"], target)
