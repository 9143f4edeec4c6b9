"""Training, classifying and search on Apache Spark."""

from sang.spark._classifier import Classifier
from sang.spark._model import ClassifierModel
from sang.spark._similar import similar

__all__ = ["Classifier", "ClassifierModel", "similar"]
