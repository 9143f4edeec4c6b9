"""A full disk, few file handles, and a folder that cannot be written."""

import os
import resource
import shutil
import tempfile
from pathlib import Path

import pytest
from changes import rounds
from program import PROGRAM, QUERY, attempt, faulty, litter_in, sang

NOBODY = 65534


def with_handles(count):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (count, count))}


def test_a_full_disk_is_named_and_loses_nothing(change, folder, chance):
    for step in chance.sample(range(1, change.steps + 1), min(change.steps, rounds(1))):
        print("full at", step)
        done = attempt(change.prepare(folder), *change.words, env=faulty(folder, full=step))
        assert done.returncode in (0, 1), done.stderr
        if done.returncode == 1:
            assert "disk is full" in done.stderr or "no space left" in done.stderr
        change.recover(folder, acknowledged=done.returncode == 0)


def test_the_store_opens_after_a_full_disk_at_any_step_of_a_commit(change_called, folder):
    change = change_called("label")
    for step in range(1, change.steps + 1):
        attempt(change.prepare(folder), *change.words, env=faulty(folder, full=step))
        sang(folder, "list")


def test_queries_answer_on_a_full_disk(based):
    sang(based, "label", "second", "pages/travel")
    for command in ("classify", "similar"):
        answer = sang(based, command, "--text", QUERY, env=faulty(based, full=1))
        assert litter_in(based) == []
        assert answer == sang(based, command, "--text", QUERY)


def test_too_few_handles_are_named_and_lose_nothing(change, folder, chance):
    counts = range(4, 24)
    for count in chance.sample(counts, min(len(counts), rounds(1))):
        print("handles:", count)
        done = attempt(change.prepare(folder), *change.words, **with_handles(count))
        assert done.returncode in (0, 1), done.stderr
        if done.returncode == 1:
            assert "too many" in done.stderr.lower()
        change.recover(folder, acknowledged=done.returncode == 0)


def test_no_document_is_skipped_for_want_of_handles(home, folder):
    whole = sang(folder, "text", home / "more/farm")
    for count in range(4, 8):
        done = attempt(folder, "text", home / "more/farm", **with_handles(count))
        assert (done.returncode, done.stdout) == (0, whole) or done.returncode == 1


def test_a_store_of_many_files_needs_few_handles(folder):
    for number in range(20):
        sang(folder, "index", "--text", f"rice {number}", **with_handles(32))
    assert len(list(folder.glob("sang.db/store/*.sst"))) > 32
    sang(folder, "check", **with_handles(32))


@pytest.fixture
def read_only(based):
    """Runs commands on a copy of a database whose snapshots are stale, and cannot be replaced."""
    sang(based, "label", "second", "pages/travel")
    # Root may write anywhere, and nobody else can reach the tests' own folders.
    with tempfile.TemporaryDirectory() as name:
        place = Path(name)
        shutil.copytree(based / "sang.db", place / "sang.db")
        options = {"executable": shutil.copy(PROGRAM, place)}
        options |= {"user": NOBODY} if os.getuid() == 0 else {}
        for path in (place, *place.rglob("*")):
            path.chmod(0o555)
        yield lambda *words, code=0: sang(place, *words, code=code, **options)


def test_a_read_only_database_answers_and_refuses_changes(based, read_only):
    for words in (["classify", "--text", QUERY], ["similar", "--text", QUERY], ["list"], ["check"]):
        assert read_only(*words) == sang(based, *words)
    for words in (
        ["index", "--text", "rice"],
        ["label", "third", "pages/travel"],
        ["remove", "pages/sport/part2"],
        ["train", "--learner", "cnb", "--no-tune"],
        ["merge", "sang.db", "--db", "new.db"],
    ):
        assert "permission denied" in read_only(*words, code=1).lower()
