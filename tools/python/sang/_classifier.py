"""A scikit-learn classifier of raw text or HTML."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from sang import _core
from sang._arguments import Path, Text, learning_options, text_list, threads_of
from sang._labels import MinusOne, label_rows, labels_in, name_of
from sang._reports import UsageError


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Learns as `sang train` does, in memory. The parameters are that command's options.

    A label of -1, None or NaN marks a text as unlabeled, and a list gives it several.
    `minus_one="class"` makes -1 a label like any other, and `"unlabeled"` confirms that it is none.
    After `fit`, `classes_` has the labels, and `report_` what `sang train --json` prints.
    """

    def __init__(
        self,
        learner: str | None = None,
        *,
        settings: Mapping[str, object] | None = None,
        tune: bool = True,
        semi: str | None = None,
        views: str | None = None,
        char_ngrams: bool | None = None,
        select: int | None = None,
        min_df: float | None = None,
        max_df: float | None = None,
        max_features: int | None = None,
        weighting: str | None = None,
        idf: str | None = None,
        pairs: bool = True,
        normalize: bool = True,
        stopwords: Path | None = None,
        synonyms: Path | None = None,
        stemmer: str | None = None,
        whole_page: bool = False,
        minus_one: MinusOne = None,
        n_jobs: int | None = None,
    ) -> None:
        self.learner = learner
        self.settings = settings
        self.tune = tune
        self.semi = semi
        self.views = views
        self.char_ngrams = char_ngrams
        self.select = select
        self.min_df = min_df
        self.max_df = max_df
        self.max_features = max_features
        self.weighting = weighting
        self.idf = idf
        self.pairs = pairs
        self.normalize = normalize
        self.stopwords = stopwords
        self.synonyms = synonyms
        self.stemmer = stemmer
        self.whole_page = whole_page
        self.minus_one = minus_one
        self.n_jobs = n_jobs

    def fit(self, X: Iterable[Text], y: Iterable[Any]) -> Self:
        texts = text_list(X)
        rows = label_rows(y, len(texts), self.minus_one)
        try:
            classes = sorted({label for row in rows for label in row})
        except TypeError:
            raise UsageError(
                "the labels are of several types. Give all numbers or all strings."
            ) from None
        if len(classes) < 2:
            hint = ' -1 marks a text as unlabeled; if it is a class, give minus_one="class".'
            raise UsageError(
                f"a classifier needs two labels, and there is {classes or 'none'}."
                + (hint if self.minus_one is None and not all(rows) else "")
            )
        names = {label: name_of(label) for label in classes}
        model, report = _core.Model.fit(
            texts,
            [[names[label] for label in row] for row in rows],
            learning_options(self.get_params()),
            threads_of(self.n_jobs),
        )
        self.report_: dict[str, Any] = json.loads(report)
        dtype = getattr(y, "dtype", None)
        is_plain = isinstance(dtype, np.dtype) and dtype.kind != "O"
        is_other = not isinstance(classes[0], int | float | np.number | np.bool_)
        return self._adopt(
            model, np.array(classes, dtype if is_plain else object if is_other else None)
        )

    def _adopt(self, model: _core.Model, classes: NDArray[Any] | None = None) -> Self:
        self.model_ = model
        self.classes_ = np.array(model.labels, object) if classes is None else classes
        columns = {name: column for column, name in enumerate(model.labels)}
        # The model has its labels in the order of their names, where 10 comes before 2.
        self._columns = np.array([columns[name_of(label)] for label in self.classes_.tolist()])
        return self

    def _ask(self, texts: Iterable[Text]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        check_is_fitted(self)
        return self.model_.probabilities(text_list(texts), threads_of(self.n_jobs))

    def _by_class(self, values: NDArray[Any]) -> NDArray[Any]:
        return values.reshape(-1, len(self.classes_))[:, self._columns]

    def predict(self, X: Iterable[Text]) -> NDArray[Any]:
        """The likeliest label of each text, or a list of labels if training texts had several."""
        _, best, assigned = self._ask(X)
        if not self.model_.allows_several:
            return np.asarray(self.classes_[np.argsort(self._columns)][best])
        rows = (self.classes_[row != 0].tolist() for row in self._by_class(assigned))
        return np.fromiter(rows, object, len(best))

    def predict_proba(self, X: Iterable[Text]) -> NDArray[np.float64]:
        """Calibrated probabilities, with a column for each of `classes_`."""
        return self._by_class(self._ask(X)[0])

    def score(
        self, X: Iterable[Text], y: Iterable[Any], sample_weight: Iterable[float] | None = None
    ) -> float:
        """The share of the labeled texts that get just their labels."""
        texts = text_list(X)
        said = [set(map(name_of, labels_in(each))) for each in self.predict(texts)]
        # By name, as a model from a file has its labels as strings, and no parameters.
        rows = label_rows(y, len(texts), "class" if "-1" in self.model_.labels else self.minus_one)
        truths = [set(map(name_of, row)) for row in rows]
        right = [ours == truth for ours, truth in zip(said, truths, strict=True)]
        weights = np.array(list(map(bool, truths)), float)
        return float(
            np.average(
                right, weights=weights if sample_weight is None else weights * list(sample_weight)
            )
        )

    def save(self, file: Path, *, include_documents: bool = False) -> None:
        """Writes the file that `sang export --model` would. It has the labels as strings."""
        check_is_fitted(self)
        self.model_.save(os.fsencode(file), include_documents)

    @classmethod
    def load(cls, file: Path) -> Self:
        """Reads a model file, from here or from the command line. It holds no parameters."""
        return cls()._adopt(_core.Model.load(os.fsencode(file)))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags
