"""`sang eval --test` with default settings. Tuned scikit-learn, run once on the corpora that are
folders, has sublinear TF, words and pairs, `min_df=2`, one-letter words kept, and `LinearSVC` with
balanced classes. Where pages were saved with HTTP headers, it learns from them and sang does not,
so its score without them is shown too."""

from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.corpus import Corpus
from benchmarks.labeled import source
from benchmarks.peers import fit_tuned_sklearn, has_http_headers, read_texts
from benchmarks.report import Row, Target

TITLE = "Accuracy on the test split"

PERCENT = "{:.2f}%"
TARGETS: dict[str, dict[str, tuple[float, float | None]]] = {
    "vntc10": {"accuracy": (93.3, 94.0)},
    "20news": {"accuracy": (87.5, 89.5)},
    "webkb": {"accuracy": (92.5, 94.0)},
    "ohsumed": {"accuracy": (72.0, 73.0)},
    "r8": {"accuracy": (97.7, 98.5)},
    "reuters90": {"micro_f1": (89, 90), "macro_f1": (55, 62)},
    "cheese-disease": {"accuracy": (93.4, None), "macro_f1": (92.6, None)},
}
CALIBRATION = {"vntc10": 0.03, "20news": 0.045, "webkb": 0.03}
LEARNERS = {
    "nb": {"20news": 84, "vntc10": 90},
    "perceptron": {"20news": 82, "vntc10": 91},
    "knn": {"20news": 76, "vntc10": 88},
}


def sklearn_percent(corpus: Corpus, drop_headers: bool = False) -> str:
    model = fit_tuned_sklearn(read_texts(corpus.train, drop_headers), corpus.train.labels)
    return PERCENT.format(
        100 * model.score(read_texts(corpus.test, drop_headers), corpus.test.labels)
    )


def peer_figures(corpus: Corpus) -> dict[str, str]:
    figures = {"Tuned scikit-learn": sklearn_percent(corpus)}
    if has_http_headers(corpus.train):
        figures["Without headers"] = sklearn_percent(corpus, drop_headers=True)
    return figures


def measure(bench: Bench) -> Iterator[Row]:
    for name in bench.chosen or TARGETS:
        sang, test = bench.fresh(), source(bench, name, "test")
        sang.run("index", source(bench, name, "train"))
        figures = peer_figures(bench.corpus(name)) if test.is_dir() else {}
        [found] = sang.json("eval", "--test", test)
        for key, (must, goal) in TARGETS.get(name, {"accuracy": (0, None)}).items():
            yield Row(key, name, figures, 100 * found[key], Target(must, goal, PERCENT))
        target = Target(CALIBRATION.get(name), form="{:.3f}", at_most=True)
        yield Row("calibration error", name, {}, found["calibration_error"], target)
        for learner, musts in LEARNERS.items():
            if name in musts:
                [found] = sang.json("eval", "--test", test, "--learner", learner)
                target = Target(musts[name], form=PERCENT)
                yield Row(f"accuracy of {learner}", name, {}, 100 * found["accuracy"], target)
