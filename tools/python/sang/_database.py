"""The command line's operations."""

import json
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from sang import _core
from sang._arguments import Path, Text, flatten, text_list, threads_of
from sang._labels import MinusOne, label_rows, name_of

if TYPE_CHECKING:
    from sang._classifier import Classifier

Result = dict[str, Any]
Results = list[Result]
Texts = Iterable[Text]


class Database:
    """A database of the command line's. Each method is the command of its name.

    Options are keywords, such as `min_df=2` or `tune=False`, and results are what `--json` prints.
    Documents are the paths in `sources`, and the strings in `texts`.
    """

    def __init__(self, path: Path = "sang.db", *, n_jobs: int | None = None) -> None:
        self.path = os.path.abspath(path)  # noqa: PTH100
        self.n_jobs = n_jobs
        self._database = _core.Database(os.fsencode(self.path))

    def __repr__(self) -> str:
        return f"sang.Database({self.path!r})"

    def __getstate__(self) -> tuple[str, int | None]:
        return self.path, self.n_jobs

    def __setstate__(self, state: tuple[str, int | None]) -> None:
        Database.__init__(self, state[0], n_jobs=state[1])

    def _run(
        self,
        command: str,
        texts: Texts = (),
        names: list[list[str]] | None = None,
        /,
        **options: Any,
    ) -> Results:
        found = self._database.run(
            command, flatten(options), text_list(texts), names, threads_of(self.n_jobs)
        )
        results: Results = json.loads(found)
        return results

    def index(
        self,
        *sources: Path,
        texts: Texts = (),
        labels: Iterable[Any] | None = None,
        minus_one: MinusOne = None,
        **options: Any,
    ) -> Result:
        """Stores documents. `labels` has those of `texts`, as `Classifier.fit` takes them."""
        texts = text_list(texts)
        rows = None if labels is None else label_rows(labels, len(texts), minus_one)
        names = rows and [list(map(name_of, row)) for row in rows]
        return self._run("index", texts, names, source=sources, **options)[0]

    def train(self, **options: Any) -> Result:
        return self._run("train", **options)[0]

    def classify(self, *sources: Path, texts: Texts = (), **options: Any) -> Results:
        return self._run("classify", texts, source=sources, **options)

    def similar(self, *sources: Path, texts: Texts = (), **options: Any) -> Results:
        """A result for each neighbour. `id=` or `all=True` ask about stored documents."""
        return self._run("similar", texts, source=sources, **options)

    def text(self, *sources: Path, texts: Texts = (), **options: Any) -> Results:
        return self._run("text", texts, source=sources, **options)

    def eval(self, **options: Any) -> Result:
        """With `learner="all"`, each learner's result is under its name."""
        results = self._run("eval", **options)
        return results[0] if len(results) == 1 else {each["learner"]: each for each in results}

    def info(self, **options: Any) -> Result:
        """With `rank=`, the terms or columns are under "ranking"."""
        results = self._run("info", **options)
        return {"ranking": results} if options.get("rank") else results[0]

    def show(self, id: str) -> Result:
        return self._run("show", id=id)[0]

    def label(self, label: str | None = None, *ids: Path, **options: Any) -> Result:
        """Also `clear=True, id=…`, `rename=True, to=…`, `cluster=…`, `from_=…` and `undo=True`."""
        return self._run("label", label=label, ids=ids, **options)[0]

    def remove(self, *ids: Path, **options: Any) -> Result:
        return self._run("remove", ids=ids, **options)[0]

    def review(self, **options: Any) -> Results:
        return self._run("review", **options)

    def cluster(self, **options: Any) -> Results:
        return self._run("cluster", **options)

    def rules(self, **options: Any) -> Results:
        return self._run("rules", **options)

    def export(self, **options: Any) -> Result:
        """One of `model=FILE`, `documents=FILE`, `vectors=FILE` and `tree=True`."""
        return self._run("export", **options)[0]

    def merge(self, *databases: Path, **options: Any) -> Result:
        """Makes this, which must be new, the union of `databases`."""
        return self._run("merge", folder=databases, **options)[0]

    def check(self) -> Result:
        """Verifies everything, and rebuilds damaged snapshots. Raises for a damaged store."""
        return self._run("check")[0]

    def classifier(self) -> "Classifier":
        """Its model, as a fitted estimator."""
        from sang._classifier import Classifier

        return Classifier(n_jobs=self.n_jobs)._adopt(self._database.model(threads_of(self.n_jobs)))

    # Last, as its name hides the type's.
    def list(self, **options: Any) -> Result:
        return self._run("list", **options)[0]
