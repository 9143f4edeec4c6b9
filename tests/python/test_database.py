import pickle
import re
from pathlib import Path

import pytest

import sang


@pytest.fixture
def database():
    made = sang.Database()
    made.index(Path("pages"))
    return made


def test_results_are_the_command_lines(database, command_line):
    assert database.classify("new", top=2, explain=True) == command_line(
        "classify", "new", "--top", "2", "--explain"
    )
    assert database.similar(all=True, k=2, label=["sports"]) == command_line(
        "similar", "--all", "-k", "2", "--label", "sports"
    )
    assert database.cluster(k=3, pairs=False) == command_line("cluster", "-k", "3", "--no-pairs")
    assert database.review(next=3) == command_line("review", "--next", "3")
    assert database.text("new") == command_line("text", "new")
    assert database.info(rank="gain")["ranking"] == command_line("info", "--rank", "gain")
    assert [database.list(limit=3)] == command_line("list", "--limit", "3")
    ours = database.eval(folds=2, learner="knn", set={"k": 3})
    [theirs] = command_line("eval", "--folds", "2", "--learner", "knn", "--set", "k=3")
    assert ours["confusion"] == theirs["confusion"]


def test_each_change_is_seen_by_the_next_query(database, command_line):
    def label_of(text):
        return database.classify(texts=[text])[0]["label"]

    comets = ["sao chổi Halley", "đuôi sao chổi", "sao chổi sáng", "quỹ đạo sao chổi"]
    assert label_of("sao chổi") != "7"
    ids = database.index(texts=comets, labels=[7, 7, 7, None])["ids"]
    assert label_of("sao chổi") == "7"
    command_line("label", "--rename", "7", "sky")
    assert label_of("sao chổi") == "sky"
    assert database.label("sky", ids[3])["changed"] == 1
    assert database.show(ids[3])["labels"] == ["sky"]
    assert database.remove(*ids, force=True) == {"removed": 4}
    assert "sky" not in pickle.loads(pickle.dumps(database)).classifier().classes_


def test_errors_are_ordinary_exceptions(database):
    with pytest.raises(LookupError):
        database.show("pages/none.html")
    with pytest.raises(ValueError, match="no option"):
        database.train(lerner="nb")
    with pytest.raises(OSError, match="cannot write"):
        database.export(model="none/topics.sang")


def test_errors_and_notes_name_keywords(database, caplog):
    with pytest.raises(sang.UsageError, match="one of `also`, `clear`, `from_`, "):
        database.label(clear=True, undo=True)
    with pytest.raises(sang.Error, match="another with `path`"):
        sang.Database("none.db").info()
    with caplog.at_level("INFO", "sang"):
        database.rules(min_support=1)
    assert "Lower `min_support` or `min_confidence`" in caplog.text


def test_check_rebuilds_a_snapshot_and_raises_for_the_store(database, command_line):
    def damage(file):
        data = bytearray(file.read_bytes())
        data[len(data) // 2] ^= 0xFF
        file.write_bytes(data)

    before = command_line("classify", "new")
    sound = database.check()
    assert (sound["documents"], sound["repairs"]) == (len(list(Path("pages").glob("*/*"))), [])

    damage(next(Path("sang.db").rglob("model*.snapshot")))
    [repair] = database.check()["repairs"]
    assert "rebuilt" in repair
    assert database.check() == sound
    assert database.classify("new") == before

    damage(max(Path("sang.db").rglob("*.sst"), key=lambda file: file.stat().st_size))
    with pytest.raises(sang.StorageError, match="damaged"):
        database.check()


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names = {}
    exec("\n".join(examples), names)
    assert list(names["predicted"]) == ["sports"]
