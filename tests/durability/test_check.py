"""Files are damaged on disk."""

import json
import shutil

import pytest
from program import QUERY, attempt, sang, state_of


def flip(path, share=0.5):
    data = bytearray(path.read_bytes())
    data[int(len(data) * share)] ^= 0x10
    path.write_bytes(data)


def cut(path):
    path.write_bytes(path.read_bytes()[:-9])


def repairs(folder):
    return json.loads(sang(folder, "check", "--json"))["repairs"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_sound_database_is_left_as_it_is(based):
    before = contents(based)
    report = json.loads(sang(based, "check", "--json"))
    assert report == {"documents": 400, "label_changes": 2, "snapshots": 2, "repairs": []}
    assert contents(based) == before


@pytest.mark.parametrize("damage", [flip, cut])
@pytest.mark.parametrize("name", ["model.snapshot", "search.snapshot"])
def test_a_damaged_snapshot_is_rebuilt(based, name, damage):
    path = based / "sang.db" / name
    whole = path.read_bytes()
    damage(path)
    [repair] = repairs(based)
    assert name in repair
    assert path.read_bytes()[:-8] == whole[:-8]  # It ends with the time.


def test_damage_to_any_file_of_the_store_is_found(based):
    store = based / "sang.db/store"
    for path in [*store.glob("*.sst"), *store.glob("MANIFEST-*"), store / "CURRENT"]:
        whole = path.read_bytes()
        for damage in (lambda path: flip(path, 0.01), cut, lambda path: path.unlink()):
            damage(path)
            error = sang(based, "check", code=1)
            assert "is damaged" in error, path
            assert "backup" in error
            path.write_bytes(whole)
    assert repairs(based) == []


@pytest.mark.parametrize("damage", [lambda path: flip(path, 0.01), cut])
def test_labels_are_listed_as_they_are_or_not_at_all(based, damage):
    listed = sang(based, "list", "--limit", 1000)
    survived = 0
    files = list((based / "sang.db/store").glob("*.sst"))
    for path in files:
        whole = path.read_bytes()
        damage(path)
        done = attempt(based, "list", "--limit", 1000)
        assert done.stdout == listed if done.returncode == 0 else "is damaged" in done.stderr
        survived += done.returncode == 0
        path.write_bytes(whole)
    # Those of the texts and of the vectors are not needed, but those of the catalog are.
    assert 2 <= survived < len(files)


def test_a_marker_that_is_cut_short_is_not_taken_for_a_newer_one(based):
    cut(based / "sang.db/SANG-DATABASE")
    assert "SANG-DATABASE is damaged" in sang(based, "check", code=1)


def test_a_damaged_store_is_not_replaced_by_an_empty_one(based):
    (based / "sang.db/revision").unlink()
    (based / "sang.db/store/CURRENT").unlink()
    before = contents(based)
    assert "is damaged" in sang(based, "index", "--text", "rice", code=1)
    assert contents(based) == before


def test_a_lost_revision_is_renewed(based, change_called):
    (based / "sang.db/revision").unlink()
    assert len(repairs(based)) == 1
    assert repairs(based) == []
    assert state_of(based) == change_called("label").before


def test_damaged_options_are_named_and_never_taken_for_others(based):
    flip(based / "sang.db/train.options")
    for words in (["check"], ["classify", "--text", QUERY]):
        assert "Run `sang train`" in sang(based, *words, code=1)
    sang(based, "train", "--learner", "nb", "--no-tune")
    assert repairs(based) == []


def test_damaged_clusters_label_nothing_and_are_deleted(based):
    sang(based, "cluster", "-k", 2)
    flip(based / "sang.db/last.clusters")
    assert "sang cluster" in sang(based, "label", "--cluster", 1, "farm", code=1)
    assert "last.clusters" in repairs(based)[0]
    assert repairs(based) == []


def test_a_backup_without_snapshots_restores_the_answers_and_the_journal(based, tmp_path):
    before = state_of(based)
    shutil.copytree(
        based / "sang.db", tmp_path / "backup", ignore=shutil.ignore_patterns("*.snapshot")
    )
    sang(based, "remove", "pages/travel")
    shutil.rmtree(based / "sang.db")
    shutil.copytree(tmp_path / "backup", based / "sang.db")
    assert state_of(based) == before
