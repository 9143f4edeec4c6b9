"""The power goes, and all that was not synced with it."""

import pytest
from changes import rounds
from power import Disk
from program import faulty, sang, state_of


@pytest.fixture
def record(folder, tmp_path):
    def run(*words):
        (log := tmp_path / "log").mkdir()
        disk = Disk(folder, log)
        sang(folder, *words, env=faulty(folder, log=log, syncs=1))
        return disk

    return run


def test_a_cut_loses_nothing_that_was_acknowledged(change, folder, record, chance, tmp_path):
    change.prepare(folder)
    disk = record(*change.words)
    for keeps_names in (False, True):
        assert state_of(disk.cut(disk.syncs(), keeps_names, tmp_path / "cut")) == change.after
    moments = [(done, keeps) for done in range(disk.syncs()) for keeps in (False, True)]
    for moment in chance.sample(moments, min(len(moments), rounds(1))):
        print("cut at", moment)
        change.recover(disk.cut(*moment, tmp_path / "cut"), acknowledged=False)


def test_the_folders_that_lead_to_a_new_database_outlast_a_cut(record, tmp_path):
    disk = record("index", "--text", "rice", "--db", "a/b/sang.db")
    assert state_of(disk.cut(disk.syncs(), False, tmp_path / "cut") / "a/b").stored == 1


def test_older_clusters_do_not_come_back(based, record, tmp_path):
    sang(based, "cluster", "-k", 2)
    disk = record("cluster", "-k", 3)
    cut = disk.cut(disk.syncs(), False, tmp_path / "cut")
    clusters = "sang.db/last.clusters"
    assert (cut / clusters).read_bytes() == (based / clusters).read_bytes()
