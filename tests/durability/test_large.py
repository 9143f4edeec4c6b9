"""Above 100,000 documents: search keeps its index through changes, and trusts an untouched file."""

import json
import os
import random
import shutil
import signal

import pytest
from changes import rounds
from program import attempt, faulty, sang

RECORDS = 100_500
ALWAYS_CHECKED = 32 << 20


@pytest.fixture(scope="module")
def large_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("large")
    chance = random.Random(2)
    with (home / "old.jsonl").open("w") as file:
        for number in range(RECORDS):
            text = f"mark{number} " + " ".join(f"w{chance.randrange(999)}" for _ in range(5))
            print(json.dumps({"id": f"r{number}", "label": "old", "text": text}), file=file)
    sang(home, "index", "old.jsonl")
    sang(home, "similar", "--text", "w1")
    yield home
    shutil.rmtree(home)


def copy_of(large_home, folder):
    shutil.rmtree(folder)
    shutil.copytree(large_home / "sang.db", folder / "sang.db")
    return folder


@pytest.fixture
def large(large_home, folder):
    yield copy_of(large_home, folder)
    shutil.rmtree(folder)


def searched(folder, words):
    """The label of each document that search finds for any of `words`."""
    lines = sang(folder, "similar", "--text", " ".join(words), "-k", 99, "--json").splitlines()
    return {each["id"]: each["label"] for each in map(json.loads, lines)}


def listed(folder):
    report = json.loads(sang(folder, "list", "--limit", 1, "--json"))
    return report["total"], report["labels"]


def tally(found):
    """What `list` must say, if `found` is what has become of r1, r2 and the new documents."""
    labels = [*found.values(), *["old"] * (RECORDS - 2)]
    return len(labels), {label: labels.count(label) for label in set(labels)}


WORDS = ["mark1", "mark2", "halley", "encke"]
OLD = {"r1": "old", "r2": "old"}
# Each command, and what search finds after it and all before it.
STEPS = [
    (["index", "a.txt", "--label", "sky"], OLD | {"a.txt": "sky"}),
    (["label", "one", "r1"], {"r1": "one", "r2": "old", "a.txt": "sky"}),
    (
        ["index", "b.txt", "--label", "sky"],
        {"r1": "one", "r2": "old", "a.txt": "sky", "b.txt": "sky"},
    ),
    (["remove", "r2", "a.txt"], {"r1": "one", "b.txt": "sky"}),
]


def prepare(large_home, folder):
    copy_of(large_home, folder)
    (folder / "a.txt").write_text("halley")
    (folder / "b.txt").write_text("encke")


def test_search_holds_what_was_acknowledged_whenever_a_change_is_killed(
    large_home, large, tmp_path, chance
):
    prepare(large_home, large)
    built = (large / "sang.db/search.snapshot").stat()
    lengths = []
    for number, (words, after) in enumerate(STEPS):
        assert (large / "sang.db/search.snapshot").stat().st_ctime_ns == built.st_ctime_ns
        (log := tmp_path / f"log{number}").mkdir()
        sang(large, *words, env=faulty(large, log=log))
        lengths.append((log / "steps").stat().st_size)
        assert (searched(large, WORDS), listed(large)) == (after, tally(after))

    for _ in range(rounds(1)):
        prepare(large_home, large)
        before = OLD
        for (words, after), length in zip(STEPS, lengths, strict=True):
            killed = attempt(large, *words, env=faulty(large, kill=chance.randint(1, length)))
            assert killed.returncode in (0, -signal.SIGKILL), killed.stderr
            found = searched(large, WORDS)
            assert found in ([after] if killed.returncode == 0 else [before, after])
            assert listed(large) == tally(found)
            again = attempt(large, *words)
            assert again.returncode == 0 or (words[0], found) == ("remove", after), again.stderr
            assert (searched(large, WORDS), listed(large)) == (after, tally(after))
            before = after
        assert json.loads(sang(large, "check", "--json"))["repairs"] == []


def spoil(path, keep_time):
    """Renames r2 inside the snapshot."""
    before = path.stat()
    data = path.read_bytes()
    assert len(data) > ALWAYS_CHECKED
    path.write_bytes(data.replace(b"old.jsonl/r2o", b"old.jsonl/rXo"))
    assert path.read_bytes() != data
    if keep_time:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return data


def test_check_finds_rot_in_a_snapshot_that_queries_trust(large):
    path = large / "sang.db/search.snapshot"
    sang(large, "label", "one", "r1")
    assert searched(large, WORDS) == {"r1": "one", "r2": "old"}
    spoil(path, keep_time=True)
    [repair] = json.loads(sang(large, "check", "--json"))["repairs"]
    assert "search.snapshot: it is damaged. It was rebuilt." in repair
    assert b"old.jsonl/rX" not in path.read_bytes()
    assert searched(large, WORDS) == {"r1": "one", "r2": "old"}


def test_a_query_rebuilds_a_large_snapshot_that_was_written_to(large):
    path = large / "sang.db/search.snapshot"
    whole = spoil(path, keep_time=False)
    assert "it is damaged" in attempt(large, "similar", "--text", "w1").stderr
    assert path.read_bytes()[:-8] == whole[:-8]  # It ends with the time.
