"""Sorts documents by topic, and finds similar ones."""

import importlib
from typing import TYPE_CHECKING

from sang._core import version as __version__
from sang._database import Database
from sang._reports import (
    BusyError,
    Error,
    LabelWarning,
    NotFoundError,
    SkipWarning,
    StorageError,
    UsageError,
)

if TYPE_CHECKING:
    from sang._classifier import Classifier
    from sang._vectorizer import Vectorizer
else:

    def __getattr__(name: str) -> object:
        # scikit-learn takes a second to import, and `Database` needs none of it.
        if name not in ("Classifier", "Vectorizer"):
            raise AttributeError(f"module 'sang' has no attribute {name!r}")
        return getattr(importlib.import_module(f"sang._{name.lower()}"), name)


__all__ = [
    "BusyError",
    "Classifier",
    "Database",
    "Error",
    "LabelWarning",
    "NotFoundError",
    "SkipWarning",
    "StorageError",
    "UsageError",
    "Vectorizer",
    "__version__",
]
