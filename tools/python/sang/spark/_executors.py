"""Moves the library's bytes about a cluster. sang/shards.h has the contract."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import itemgetter
from typing import Any

from pyspark import RDD, Broadcast, SparkContext, StorageLevel, TaskContext
from pyspark.serializers import BatchedSerializer, CPickleSerializer
from pyspark.sql import Column, DataFrame

from sang import _core

Part = list[tuple[int, bytes]]

# How much text a task holds at once.
BATCH_CHARACTERS = 16 << 20
# A smaller task travels with its function.
LEAST_TO_BROADCAST = 1 << 19


def task_threads() -> int:
    context = TaskContext.get()
    return context.cpus() if context else 1


def packed(packer: bytes, rows: Iterable[tuple[Any, str]]) -> Part:
    pieces: Part = []
    texts: list[Any] = []
    names: list[str] = []
    size = 0
    for text, name in rows:
        texts.append(bytes(text) if isinstance(text, bytearray) else text)
        names.append(name)
        if (size := size + len(text)) >= BATCH_CHARACTERS:
            pieces.append((0, _core.pack(packer, texts, names, task_threads())))
            texts, names, size = [], [], 0
    return [*pieces, (0, _core.pack(packer, texts, names, task_threads()))]


class SparkExecutors:
    """A collection is an RDD with one element in each partition: the pieces of that part."""

    def __init__(self, context: SparkContext) -> None:
        self._context = context
        self._collections: list[RDD[Part]] = []
        self._broadcasts: list[Broadcast[bytes]] = []

    def __getitem__(self, collection: int) -> RDD[Part]:
        return self._collections[collection]

    def _add(self, parts: RDD[Part]) -> int:
        self._collections.append(parts)
        return len(self._collections) - 1

    def pack(self, frame: DataFrame, text: Column, name: Column, packer: bytes) -> tuple[int, int]:
        """The rows that have a text and a name, as a collection and the number of its parts."""
        rows = frame.select(text.alias("text"), name.cast("string").alias("name")).dropna().rdd
        parts = rows.mapPartitions(lambda some: [packed(packer, some)])
        return self._add(parts), parts.getNumPartitions()

    def map(self, task: bytes, inputs: list[int]) -> int:
        carried: bytes | Broadcast[bytes] = task
        if len(task) >= LEAST_TO_BROADCAST:
            self._broadcasts.append(carried := self._context.broadcast(task))

        def run(number: int, elements: Iterable[Any]) -> Iterator[Part]:
            for element in elements:
                parts: list[Part] = []
                while isinstance(element, tuple):  # Each zip has made a pair.
                    element, last = element
                    parts.insert(0, last)
                yield _core.run_task(
                    carried if isinstance(carried, bytes) else carried.value,
                    number,
                    [[piece for _, piece in part] for part in (element, *parts)],
                    task_threads(),
                )

        sources: list[RDD[Any]] = [self[each] for each in inputs]
        return self._add(reduce(RDD.zip, sources).mapPartitionsWithIndex(run))

    def exchange(self, source: int, parts: int) -> int:
        def send(number: int, elements: Iterable[Part]) -> Iterator[tuple[int, Any]]:
            for part in elements:
                for place, (address, piece) in enumerate(part):
                    yield address, ((number, place), piece)

        def receive(arrived: Iterable[tuple[int, Any]]) -> list[Part]:
            in_order = sorted((sent for _, sent in arrived), key=itemgetter(0))
            return [[(0, piece) for _, piece in in_order]]

        sent = self[source].mapPartitionsWithIndex(send)
        return self._add(sent.partitionBy(parts, int).mapPartitions(receive))

    def cross(self, left: int, right: int) -> int:
        return self._add(self[left].cartesian(self[right]).map(lambda both: both[0] + both[1]))

    def collect(self, source: int) -> list[bytes]:
        return [piece for part in self[source].collect() for _, piece in part]

    def keep(self, collection: int) -> None:
        # With the usual batching, each zip would pass both sides through Python to batch them anew.
        singly = BatchedSerializer(CPickleSerializer(), 1)  # type: ignore[no-untyped-call]
        one_by_one = self[collection]._reserialize(singly)
        self._collections[collection] = one_by_one.persist(StorageLevel.MEMORY_AND_DISK)

    def release(self, collection: int) -> None:
        if self[collection].is_cached:
            self[collection].unpersist()

    def close(self, *, for_good: bool) -> None:
        """Frees the cluster's memory. Unless `for_good`, a collection can still be made again."""
        for collection in range(len(self._collections)):
            self.release(collection)
        for broadcast in self._broadcasts:
            if for_good:
                broadcast.destroy()
            else:
                broadcast.unpersist()
