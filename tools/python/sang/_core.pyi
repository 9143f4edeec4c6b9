import numpy as np
from numpy.typing import NDArray

from sang._arguments import Pairs, Text

version: str

Arrays = tuple[NDArray[np.float32], NDArray[np.int32], NDArray[np.int64]]

class Database:
    def __init__(self, folder: bytes, /) -> None: ...
    def run(
        self,
        command: str,
        options: Pairs,
        texts: list[Text],
        labels: list[list[str]] | None,
        threads: int,
        /,
    ) -> bytes: ...
    def model(self, threads: int, /) -> Model: ...

class Model:
    @staticmethod
    def fit(
        texts: list[Text], labels: list[list[str]], options: Pairs, threads: int, /
    ) -> tuple[Model, str]: ...
    @staticmethod
    def load(file: bytes, /) -> Model: ...
    def save(self, file: bytes, include_documents: bool, /) -> None: ...
    def to_bytes(self) -> bytes: ...
    @staticmethod
    def from_bytes(file: bytes, /) -> Model: ...
    def probabilities(
        self, texts: list[Text], threads: int, /
    ) -> tuple[NDArray[np.float64], NDArray[np.uint32], NDArray[np.uint8]]: ...
    @property
    def labels(self) -> list[str]: ...
    @property
    def allows_several(self) -> bool: ...

class Vectorizer:
    @staticmethod
    def fit(
        texts: list[Text], options: Pairs, with_vectors: bool, threads: int, /
    ) -> tuple[Vectorizer, Arrays]: ...
    def transform(self, texts: list[Text], threads: int, /) -> Arrays: ...
    def terms(self) -> list[str]: ...
    def __len__(self) -> int: ...

# A collection of the executors', and how many parts it has.
Parts = tuple[int, int]

def packer_for(options: Pairs, /) -> bytes: ...
def pack(packer: bytes, texts: list[Text], names: list[str], threads: int, /) -> bytes: ...
def run_task(
    task: bytes, part: int, inputs: list[list[bytes]], threads: int, /
) -> list[tuple[int, bytes]]: ...
def train_on_shards(
    executors: object, documents: Parts, packer: bytes, options: Pairs, shards: int, sample: int, /
) -> tuple[Model, str]: ...
def similar_on_shards(
    executors: object,
    documents: Parts,
    queries: Parts,
    options: Pairs,
    k: int,
    metric: str,
    min_score: float | None,
    shards: int,
    /,
) -> int: ...
def read_matches(piece: bytes, /) -> list[tuple[str, str, int, float]]: ...
