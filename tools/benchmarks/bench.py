"""What every section is given: the corpora, the programs and a scratch folder."""

import importlib
import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.corpus import Corpus, Split
from benchmarks.process import BenchError, Word, run, timed

# Real corpora hold a few files that are not text, and sang exits with 3 when it skips one.
DONE = (0, 3)


@dataclass(frozen=True)
class Sang:
    """The sang program, at work on one database."""

    program: Path
    database: Path

    def command(self, *words: Word) -> list[Word]:
        return [self.program, *words, "--db", self.database, "--quiet"]

    def run(self, *words: Word) -> float:
        """Runs a command with its output sent to /dev/null, and returns the seconds taken."""
        return timed(run, *self.command(*words), accept=DONE)

    def json(self, *words: Word) -> list[dict[str, Any]]:
        output = run(*self.command(*words, "--json"), capture=True, accept=DONE)
        return [json.loads(line) for line in output.split("\n") if line]

    def folder_to_model(self, folder: Path, *train_options: str) -> float:
        return self.run("index", folder) + self.run("train", *train_options)


@dataclass
class Bench:
    root: Path
    chosen: list[str]
    repeats: int
    build: Path
    scratch: Path
    _loaded: dict[str, Corpus] = field(default_factory=dict)

    def corpora(self, usual: Sequence[str] = ("vntc10", "20news", "webkb")) -> Iterator[Corpus]:
        """Those chosen with --corpus, or else the usual ones."""
        return map(self.corpus, self.chosen or usual)

    def corpus(self, name: str) -> Corpus:
        if name not in self._loaded:
            train, test = (Split.load(self.root / name / part) for part in ("train", "test"))
            self._loaded[name] = Corpus(name, train, test)
        return self._loaded[name]

    def program(self, path: str) -> Path:
        program = self.build / path
        if not program.is_file():
            raise BenchError(f"{program} is not built. Run again without --built.")
        return program

    def python_package(self) -> Any:
        self.program("python/sang/__init__.py")
        sys.path.insert(0, str(self.build / "python"))
        return importlib.import_module("sang")

    def fresh(self) -> Sang:
        """sang with no database yet. Deletes the one that the last call led to."""
        database = self.scratch / "fresh.db"
        if database.exists():
            shutil.rmtree(database)
        return Sang(self.program("sang"), database)

    def trained(self, corpus: Corpus) -> Sang:
        """sang with the default model of the training split. Shared: do not change it."""
        sang = Sang(self.program("sang"), self.scratch / f"trained-{corpus.name}.db")
        if not sang.database.exists():
            sang.folder_to_model(corpus.train.folder)
        return sang
