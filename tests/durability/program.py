"""The real program, and all that it tells of a database."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SANG_PROGRAM", str(ROOT / "build/sang"))
FAULTS = os.environ.get("SANG_FAULTS", str(ROOT / "build/tests/libsang_faults.so"))
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith("SANG_")}
QUERY = "farm1 farm2 sport3 word4 word5 running"


def faulty(folder, **faults):
    """The environment in which the program meets `faults` under `folder`. See faults.cpp."""
    # ASan would otherwise insist on being the first library.
    sanitizer = ENVIRONMENT.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
    settings = {f"FAULT_{name.upper()}": str(value) for name, value in faults.items()}
    loading = {"LD_PRELOAD": FAULTS, "FAULT_ROOT": str(folder), "ASAN_OPTIONS": sanitizer}
    return ENVIRONMENT | loading | settings


def start(folder, *words, env=ENVIRONMENT, **more):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([PROGRAM, *map(str, words)], cwd=folder, env=env, **pipes, **more)


def attempt(folder, *words, **more):
    with start(folder, *words, **more) as process:
        try:
            out, err = process.communicate(timeout=120)
        finally:
            process.kill()
    return subprocess.CompletedProcess(words, process.returncode, out, err)


def sang(folder, *words, code=0, **more):
    """What it prints: its results, or if it is to fail its error."""
    done = attempt(folder, *words, **more)
    assert done.returncode == code, (words, done.stderr)
    return done.stdout if code == 0 else done.stderr


@dataclass(frozen=True)
class State:
    documents: frozenset = frozenset()  # Of each: its id, its label and a hash of its text.
    stored: int = 0
    label_changes: int = 0
    answers: str = ""

    def count(self, label):
        return sum(document[1] == label for document in self.documents)


def state_of(folder):
    """Of `folder`/sang.db, which must pass `check`. Where nothing is stored yet, it is empty."""
    checked = attempt(folder, "check", "--json")
    if "there is no database" in checked.stderr:
        return State()
    assert checked.returncode == 0, checked.stderr
    report = json.loads(checked.stdout)
    if report["documents"] == 0:
        return State()
    sang(folder, "export", "--documents", "documents.jsonl")
    exported = folder / "documents.jsonl"
    records = map(json.loads, exported.read_text().splitlines())
    documents = frozenset((each["id"], each["label"], hash(each["text"])) for each in records)
    exported.unlink()
    answers = sang(folder, "similar", "--text", QUERY, "--json")
    if len({label for _, label, _ in documents} - {None}) > 1:
        answers += sang(folder, "classify", "--text", QUERY, "--json")
    return State(documents, report["documents"], report["label_changes"], answers)


def litter_in(folder):
    patterns = (".sang-*", "*.incoming", ".*.merging", "*.dbtmp")
    return [path for pattern in patterns for path in folder.rglob(pattern)]
