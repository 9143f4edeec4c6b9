"""Executors that are lists in this process, so that many cases can be tried quickly."""

import json

from sang import _core
from sang._arguments import learning_options


class Executors:
    def __init__(self):
        self.collections = []
        self.collected = []  # The bytes that each `collect` gave the driver.

    def add(self, parts):
        self.collections.append(parts)
        return len(self.collections) - 1

    def pack(self, texts, names, packer, parts=3):
        size = len(texts) // parts + 1
        cuts = [slice(part * size, (part + 1) * size) for part in range(parts)]
        pieces = [_core.pack(packer, texts[cut], list(map(str, names[cut])), 1) for cut in cuts]
        return self.add([[(0, piece)] for piece in pieces]), parts

    def map(self, task, inputs):
        zipped = zip(*(self.collections[each] for each in inputs), strict=True)
        return self.add(
            [
                _core.run_task(task, number, [[piece for _, piece in part] for part in parts], 1)
                for number, parts in enumerate(zipped)
            ]
        )

    def exchange(self, source, count):
        parts = [[] for _ in range(count)]
        for part in self.collections[source]:
            for address, piece in part:
                parts[address].append((0, piece))
        return self.add(parts)

    def cross(self, left, right):
        return self.add([a + b for a in self.collections[left] for b in self.collections[right]])

    def collect(self, source):
        pieces = [piece for part in self.collections[source] for _, piece in part]
        self.collected.append(sum(map(len, pieces)))
        return pieces

    def keep(self, collection):
        pass

    def release(self, collection):
        self.collections[collection] = None


def options_of(options):
    return learning_options({**options, "n_jobs": None})


def train(texts, labels, shards=0, sample=0, parts=3, executors=None, **options):
    executors = executors or Executors()
    packer = _core.packer_for(options_of(options))
    packed = executors.pack(texts, labels, packer, parts)
    model, report = _core.train_on_shards(
        executors, packed, packer, options_of(options), shards, sample
    )
    return model, json.loads(report)


def train_alone(texts, labels, **options):
    model, report = _core.Model.fit(texts, [[str(each)] for each in labels], options_of(options), 1)
    return model, json.loads(report)


def similar(documents, queries=None, shards=0, k=5, metric="cosine", min_score=None, **options):
    """Takes dictionaries from id to text. Gives (query, id, rank, value), sorted."""
    executors = Executors()
    packer = _core.packer_for(options_of(options))
    stored, asking = (
        None if each is None else executors.pack(list(each.values()), list(each), packer)
        for each in (documents, queries)
    )
    found = _core.similar_on_shards(
        executors, stored, asking or stored, options_of(options), k, metric, min_score, shards
    )
    rows = [row for piece in executors.collect(found) for row in _core.read_matches(piece)]
    return sorted(rows, key=lambda row: (row[0], row[2]))


def accuracy(model, texts, labels):
    best = model.probabilities(texts, 1)[1]
    names = model.labels
    return sum(names[i] == str(label) for i, label in zip(best, labels, strict=True)) / len(texts)
