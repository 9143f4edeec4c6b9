"""The Params of the estimator and its model."""

from collections.abc import Callable, Mapping
from typing import Any, Self, TypeVar

from pyspark.ml.param import Param, Params, TypeConverters
from pyspark.ml.param.shared import HasLabelCol, HasPredictionCol, HasProbabilityCol

from sang._arguments import Pairs, learning_options
from sang._reports import UsageError

# The option of `sang train` or `sang index` that each Param stands for.
OPTIONS = {
    **{name: name for name in ("learner", "settings", "tune", "weighting", "idf", "pairs")},
    **{name: name for name in ("normalize", "stopwords", "synonyms", "stemmer")},
    "charNgrams": "char_ngrams",
    "minDF": "min_df",
    "maxDF": "max_df",
    "maxFeatures": "max_features",
    "wholePage": "whole_page",
}
# What messages call an option.
PARAMS_BY_OPTION = {"--" + key.replace("_", "-"): name for name, key in OPTIONS.items()} | {
    "--set": "settings",
    "--min-score": "minScore",
}


def options_of(values: Mapping[str, Any]) -> Pairs:
    options = {OPTIONS[name]: value for name, value in values.items() if name in OPTIONS}
    for key in ("min_df", "max_df"):
        # As in Spark's CountVectorizer, a number from 1 up counts documents.
        if (value := options.get(key)) is not None and value >= 1:
            options[key] = str(value).removesuffix(".0")
    return learning_options(options)


def to_count(value: Any) -> int:
    if (count := TypeConverters.toInt(value)) < 1:
        raise UsageError(f"{value} is no count. Give a whole number from 1 up.")
    return count


T = TypeVar("T")


def param(name: str, meaning: str, convert: Callable[[Any], T]) -> Param[T]:
    return Param(Params._dummy(), name, meaning, convert)


text, flag, number = TypeConverters.toString, TypeConverters.toBoolean, TypeConverters.toFloat


class ClassifierParams(HasLabelCol, HasPredictionCol, HasProbabilityCol):
    """Each has a getter and a setter, such as `getMinDF` and `setMinDF`."""

    textCol = param("textCol", "the column of text or HTML, as string or binary.", text)
    learner = param("learner", "auto, svm, logistic, nb, cnb, bnb or centroid.", text)
    settings = param("settings", "the learner's own settings, such as {'c': 2}.", dict)
    tune = param("tune", "whether validation chooses what is left unset.", flag)
    charNgrams = param("charNgrams", "whether character n-grams are features.", flag)
    minDF = param("minDF", "the fewest documents that have a feature; below 1, a share.", number)
    maxDF = param("maxDF", "the most documents that have a feature; below 1, a share.", number)
    maxFeatures = param("maxFeatures", "how many of the commonest terms to keep.", to_count)
    weighting = param("weighting", "binary, tf, tfidf or logtfidf.", text)
    idf = param("idf", "smooth or plain.", text)
    pairs = param("pairs", "whether adjacent pairs of words are terms.", flag)
    normalize = param("normalize", "whether vectors have unit length.", flag)
    stopwords = param("stopwords", "default, none, or a file on the driver.", text)
    synonyms = param("synonyms", "a file on the driver, with a line for each group.", text)
    stemmer = param("stemmer", "the language of a Snowball stemmer, such as english.", text)
    wholePage = param("wholePage", "whether menus and footers count as text.", flag)
    numShards = param("numShards", "how many tasks share the training; unset, by size.", to_count)
    sampleSize = param("sampleSize", "about how many documents tuning sees.", to_count)

    def __init__(self) -> None:
        super().__init__()
        self._setDefault(textCol="text", learner="auto", tune=True)

    def setParams(self, **values: Any) -> Self:
        for name, value in values.items():
            if not isinstance(getattr(type(self), name, None), Param):
                names = ", ".join(each.name for each in self.params)
                raise TypeError(f"there is no Param {name}. There are: {names}.")
            if value is None:
                self.clear(self.getParam(name))
            else:
                self._set(**{name: value})
        return self

    def __getattr__(self, method: str) -> Callable[..., Any]:
        verb, name = method[:3], method[3:4].lower() + method[4:]
        if verb not in ("get", "set") or not isinstance(getattr(type(self), name, None), Param):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {method!r}")
        if verb == "get":
            return lambda: self.getOrDefault(name) if self.isDefined(name) else None
        return lambda value: self.setParams(**{name: value})
