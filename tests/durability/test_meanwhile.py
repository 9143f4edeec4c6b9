"""Other things happen while a command runs."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

from changes import rounds, write_pages, write_records
from program import QUERY, attempt, litter_in, sang, start, state_of


def meddle(pages, chance):
    number = chance.randrange(90)
    path = next(pages.rglob(f"{number}.txt"), None)
    action = chance.choice(["rewrite", "rewrite", "append", "empty", "delete", "records"])
    if action == "records":
        write_records(pages / "farm/notes.jsonl", chance.randrange(100, 200), chance)
    elif action == "rewrite" or path is None:
        write_pages(pages, [number], chance, 300)
    elif action == "delete":
        path.unlink()
    else:
        with path.open("a" if action == "append" else "w") as file:
            file.write(" more" if action == "append" else "")


def test_files_that_change_while_they_are_read_are_right_the_next_time(folder, chance, tmp_path):
    pages = tmp_path / "pages"
    write_pages(pages, range(90), chance, 300)
    write_records(pages / "farm/notes.jsonl", 200, chance)
    for _ in range(rounds(2)):
        with start(folder, "index", pages, "--quiet") as process:
            while process.poll() is None:
                meddle(pages, chance)
            assert process.returncode in (0, 3), process.stderr.read()
        sang(folder, "check")
    sang(folder, "index", pages)
    (fresh := tmp_path / "fresh").mkdir()
    sang(fresh, "index", pages)
    state, expected = state_of(folder), state_of(fresh)
    assert (state.documents, state.answers) == (expected.documents, expected.answers)


def test_readers_beside_a_writer_see_the_state_before_it_or_after(change_called, folder):
    change = change_called("index-again")
    queries = [["similar", "--text", QUERY, "--json"], ["classify", "--text", QUERY, "--json"]]
    for _ in range(rounds(1)):
        with start(change.prepare(folder), *change.words) as writer:
            while writer.poll() is None:
                for query in queries:
                    answer = sang(folder, *query)
                    assert answer in change.before.answers or answer in change.after.answers
                assert json.loads(sang(folder, "check", "--json"))["repairs"] == []
        assert writer.returncode == 0
        assert state_of(folder) == change.after


def test_writers_take_turns(folder):
    def add(number):
        done = attempt(folder, "index", "--text", f"rice {number}")
        assert done.returncode == 0 or "is busy" in done.stderr, done.stderr
        return done.returncode == 0

    with ThreadPoolExecutor(4) as pool:
        acknowledged = sum(pool.map(add, range(12)))
    assert state_of(folder).stored == acknowledged > 0


def test_two_merges_into_one_place_leave_it_whole(change_called, folder):
    change = change_called("merge")
    for _ in range(rounds(1)):
        with ThreadPoolExecutor(2) as pool:
            runs = list(pool.map(lambda _: attempt(folder, *change.words), range(2)))
        assert 0 in [run.returncode for run in runs]
        assert state_of(folder) == change.after
        assert litter_in(folder) == []
        shutil.rmtree(folder / "sang.db")
