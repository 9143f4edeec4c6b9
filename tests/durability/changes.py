"""Seeded documents, and the commands that change a database of them."""

import json
import os
import random
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from program import State, attempt, faulty, litter_in, sang, state_of

NAMES = ["index-new", "index-again", "index-stem", "train", "label", "remove", "merge"]
TOPICS = ["farm", "sport", "travel"]
# Enough that `index` and `merge` need several commits, of 4 MiB each.
PAGES = 360
WORDS = 1500


def rounds(usual):
    """How often to break each command."""
    return int(os.environ.get("SANG_ROUNDS", usual))


def text_about(topic, chance, words=WORDS):
    vocabulary = [f"word{n}" for n in range(30)] + [f"{topic}{n}" for n in range(10)]
    return " ".join(chance.choices([*vocabulary, "running", "runs"], k=words))


def write_pages(folder, numbers, chance, words=WORDS):
    for number in numbers:
        topic = TOPICS[number % len(TOPICS)]
        path = folder / topic / f"part{number % 4}" / f"{number}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text_about(topic, chance, words))


def write_records(path, count, chance):
    records = ({"id": n, "text": text_about("farm", chance, 50)} for n in range(count))
    path.write_text("".join(json.dumps(each) + "\n" for each in records))


def make_databases(home):
    """Makes `base.db`, in which months of labelling lie, and `other.db`. Then edits the pages."""
    chance = random.Random(1)
    pages = home / "pages"
    write_pages(pages, range(PAGES), chance)
    write_records(pages / "farm/notes.jsonl", 40, chance)
    sang(home, "index", pages, "--db", "base.db")
    sang(home, "label", "checked", "pages/sport/part1", "--db", "base.db")
    sang(home, "label", "checked", "pages/farm/part0", "--db", "base.db")
    sang(home, "train", "--learner", "nb", "--no-tune", "--db", "base.db")
    sang(home, "similar", "--text", "word1", "--db", "base.db")
    write_pages(home / "more", range(PAGES // 3), chance)
    sang(home, "index", "more", "--db", "other.db")

    (pages / "sport/part1").rename(pages / "travel/moved")
    shutil.rmtree(pages / "travel/part3")
    write_pages(pages, range(0, PAGES * 3 // 2, 2), chance)
    write_records(pages / "farm/notes.jsonl", 30, chance)


@dataclass
class Change:
    """A command, and what one undisturbed run of it showed."""

    words: list
    base: Path | None
    is_atomic: bool = True
    before: State = None
    after: State = None
    seconds: float = 0
    steps: int = 0

    @staticmethod
    def called(name, home):
        base = home / "base.db"
        change = {
            "index-new": Change(["index", home / "pages"], None, is_atomic=False),
            "index-again": Change(["index", home / "pages"], base, is_atomic=False),
            "index-stem": Change(["index", "--text", "runs", "--stem"], base, is_atomic=False),
            "train": Change(["train", "--learner", "svm", "--no-tune"], base),
            "label": Change(["label", "second", "pages/travel", "pages/sport/part2"], base),
            "remove": Change(["remove", "pages/travel"], base),
            "merge": Change(["merge", base, home / "other.db"], None),
        }[name]
        change.before = state_of(change.prepare(home / name))
        folder = change.prepare(home / name)
        began = time.monotonic()
        sang(folder, *change.words)
        change.seconds = time.monotonic() - began
        change.after = state_of(folder)
        assert change.after != change.before
        (log := home / f"log-of-{name}").mkdir()
        sang(change.prepare(folder), *change.words, env=faulty(folder, log=log))
        change.steps = (log / "steps").stat().st_size
        return change

    def prepare(self, folder):
        """Makes `folder` as it is before the command."""
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        if self.base:
            shutil.copytree(self.base, folder / "sang.db")
        return folder

    def recover(self, folder, acknowledged):
        """Holds what a broken run has left in `folder` to all that is promised of it."""
        # Looking at it would tidy it, and running again must do without that.
        copy = folder.with_name("copy")
        shutil.rmtree(copy, ignore_errors=True)
        state = state_of(shutil.copytree(folder, copy))
        if acknowledged:
            assert state == self.after
        elif self.is_atomic:
            assert state in (self.before, self.after)
        else:
            assert state.documents <= self.before.documents | self.after.documents
            assert state.documents >= self.before.documents & self.after.documents
            assert state.count("checked") == self.before.count("checked")

        again = attempt(folder, *self.words)
        has_nothing_to_remove = self.words[0] == "remove" and state == self.after
        assert again.returncode == 0 or has_nothing_to_remove, again.stderr
        assert litter_in(folder) == []
        assert state_of(folder) == self.after
        return state
