"""Labeled corpora on disk."""

from dataclasses import dataclass
from pathlib import Path

from benchmarks.process import BenchError


def files_in(folder: Path) -> list[Path]:
    files = sorted(parent / name for parent, _, names in folder.walk() for name in names)
    if not files:
        raise BenchError(f"{folder} has no files. Unpack the corpus there, or leave it out.")
    return files


@dataclass(frozen=True)
class Split:
    """The documents under `folder`, each labeled by the first folder below it."""

    folder: Path
    files: list[Path]
    labels: list[str]

    @classmethod
    def load(cls, folder: Path) -> "Split":
        """Lists the files, and reads each one so that it is in the page cache."""
        files = files_in(folder)
        for file in files:
            file.read_bytes()
        depth = len(folder.parts)
        return cls(folder, files, [file.parts[depth] for file in files])


@dataclass(frozen=True)
class Corpus:
    name: str
    train: Split
    test: Split
