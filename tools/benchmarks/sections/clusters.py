"""k-means with as many clusters as labels, on the vectors of `sang export --vectors`. sang runs
`cluster` on a built snapshot, with start-up, telling terms and output included. scikit-learn's
`KMeans` is timed for `fit` alone, with its defaults, and its figures are means over 3 seeds. Both
may use every core. NMI is scikit-learn's, against the labels, and its result is sang's lead."""

import resource
import statistics
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import load_svmlight_file
from sklearn.metrics import normalized_mutual_info_score

from benchmarks.bench import Bench
from benchmarks.corpus import Corpus
from benchmarks.process import timed
from benchmarks.report import Row, Target, speedup

TITLE = "Clustering"

SEEDS = 3


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def wall_and_cpu(job: Callable[[], object]) -> tuple[float, float]:
    start = cpu_seconds()
    return timed(job), cpu_seconds() - start


def compare(bench: Bench, corpus: Corpus, job: str, options: list[str]) -> Iterator[Row]:
    sang = bench.trained(corpus)
    file = bench.scratch / "vectors.libsvm"
    sang.run("export", "--vectors", file, *options)
    with file.open(encoding="utf-8", errors="surrogateescape") as lines:
        ids = [line.rstrip("\n").partition(" # ")[2] for line in lines]
    rows, labels = load_svmlight_file(file, dtype=np.float32, zero_based=False)
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    k = len(set(labels))

    command = ["cluster", "-k", str(k), *options]
    cluster_of = {line["id"]: line["cluster"] or 0 for line in sang.json(*command)}
    runs = [wall_and_cpu(partial(sang.run, *command)) for _ in range(bench.repeats)]
    our_wall, our_cpu = map(statistics.median, zip(*runs, strict=True))
    peers = [KMeans(k, random_state=seed) for seed in range(SEEDS)]
    runs = [wall_and_cpu(partial(peer.fit, rows)) for peer in peers]
    their_wall, their_cpu = map(statistics.mean, zip(*runs, strict=True))
    yield speedup(job, corpus.name, our_wall, ("scikit-learn", their_wall), Target(must=5))
    yield speedup(f"{job}, CPU time", corpus.name, our_cpu, ("scikit-learn", their_cpu), Target())

    ours = normalized_mutual_info_score(labels, [cluster_of[id_] for id_ in ids])
    theirs = statistics.mean(normalized_mutual_info_score(labels, peer.labels_) for peer in peers)
    figures = {"sang": f"{ours:.3f}", "scikit-learn": f"{theirs:.3f}"}
    yield Row(f"{job}, NMI", corpus.name, figures, ours - theirs, Target(must=0, form="{:+.3f}"))


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora(["vntc10", "20news"]):
        yield from compare(bench, corpus, "words", ["--no-pairs"])
        yield from compare(bench, corpus, "pairs", [])
