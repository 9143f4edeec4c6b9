"""A scikit-learn transformer from raw text or HTML to TF-IDF vectors."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from sang import _core
from sang._arguments import Path, Text, learning_options, text_list, threads_of


class Vectorizer(TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[misc, call-arg]
    """Gives the vectors that `sang similar` uses. The parameters are that command's options."""

    def __init__(
        self,
        *,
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
        n_jobs: int | None = None,
    ) -> None:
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
        self.n_jobs = n_jobs

    def _fit(self, texts: Iterable[Text], with_vectors: bool) -> "_core.Arrays":
        self.vectorizer_, arrays = _core.Vectorizer.fit(
            text_list(texts),
            learning_options(self.get_params()),
            with_vectors,
            threads_of(self.n_jobs),
        )
        return arrays

    def _matrix(self, arrays: "_core.Arrays") -> csr_matrix:
        return csr_matrix(arrays, shape=(len(arrays[2]) - 1, len(self.vectorizer_)))

    def fit(self, X: Iterable[Text], y: object = None) -> Self:
        self._fit(X, with_vectors=False)
        return self

    def fit_transform(self, X: Iterable[Text], y: object = None) -> csr_matrix:
        return self._matrix(self._fit(X, with_vectors=True))

    def transform(self, X: Iterable[Text]) -> csr_matrix:
        check_is_fitted(self)
        return self._matrix(self.vectorizer_.transform(text_list(X), threads_of(self.n_jobs)))

    def get_feature_names_out(self, input_features: object = None) -> NDArray[Any]:
        """The term of each column, the commonest first."""
        check_is_fitted(self)
        return np.array(self.vectorizer_.terms(), object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags
