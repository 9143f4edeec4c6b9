"""wrk, with one thread and 8 connections on loopback, posts 2,000 different texts of 2 KB for five
seconds, and shares the cores with the server. The peer is untuned scikit-learn as a bare WSGI
application under gunicorn, with a worker for each core and kept-alive connections. Memory is the
growth of the resident set over the second and third run."""

import json
import os
import pickle
import shutil
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.corpus import Corpus
from benchmarks.peers import fit_sklearn, read_texts
from benchmarks.report import Row, Target, duration
from benchmarks.serving import serving

TITLE = "The server under load"

CLASSIFY = "/api/classify"
SECONDS = 5
TEXT_BYTES = 2048
RATE = "{:,.0f}/s"


def write_bodies(corpus: Corpus, file: Path) -> None:
    encoded = (text.encode() for text in islice(read_texts(corpus.test), 0, None, 5))
    texts = (
        data[:TEXT_BYTES].decode(errors="ignore") for data in encoded if len(data) >= TEXT_BYTES
    )
    bodies = (json.dumps({"text": text}, ensure_ascii=False) for text in islice(texts, 2000))
    file.write_text("\n".join(bodies), encoding="utf-8")


def peer_under_load(bench: Bench, corpus: Corpus, bodies: Path) -> dict[str, float]:
    model = bench.scratch / "peer.pickle"
    model.write_bytes(pickle.dumps(fit_sklearn(corpus.train)))
    with serving(
        *(sys.executable, "-m", "gunicorn", "benchmarks.wsgi_peer:application"),
        *("--bind=127.0.0.1:{port}", f"--workers={os.cpu_count()}", "--worker-class=gthread"),
        *(f"--env=PEER_MODEL={model}", "--env=OMP_NUM_THREADS=1"),
    ) as peer:
        peer.call(CLASSIFY, {"text": "ready"})
        peer.load(CLASSIFY, bodies, 1)
        return peer.load(CLASSIFY, bodies, SECONDS)


def rows_for(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    def row(job: str, found: dict[str, float], must: float | None = None) -> Row:
        figures = {"p50": duration(found["p50"]), "p99": duration(found["p99"])}
        return Row(job, corpus.name, figures, found["rate"], Target(must, form=RATE))

    bodies = bench.scratch / "bodies.jsonl"
    write_bodies(corpus, bodies)
    sang = bench.fresh()
    shutil.copytree(bench.trained(corpus).database, sang.database)
    sang.run("info")
    with serving(*sang.command("serve", "--port", "{port}")) as server:
        server.settle()
        alone = server.load(CLASSIFY, bodies, SECONDS)
        yield row("classify", alone, 5000)
        before = server.mebibytes()
        with ExitStack() as idle:
            for _ in range(200):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            yield row(
                "classify, beside 200 idle connections", server.load(CLASSIFY, bodies, SECONDS)
            )
        server.load(CLASSIFY, bodies, SECONDS)
        growth = Target(form="{:+.1f} MiB", at_most=True)
        yield Row(
            f"memory, from {before:.0f} MiB", corpus.name, {}, server.mebibytes() - before, growth
        )
        yield row("similar", server.load("/api/similar", bodies, SECONDS))
        for _ in range(10):
            server.call("/api/train", {})
        yield row("classify, during training", server.load(CLASSIFY, bodies, SECONDS))
    peer = peer_under_load(bench, corpus, bodies)
    yield row("scikit-learn", peer)
    yield Row(
        "classify, over scikit-learn", corpus.name, {}, alone["rate"] / peer["rate"], Target(10)
    )


def measure(bench: Bench) -> Iterator[Row]:
    for corpus in bench.corpora(["vntc10"]):
        yield from rows_for(bench, corpus)
