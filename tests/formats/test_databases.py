"""Databases that earlier builds wrote. What is expected comes from samples.py and make.py."""

import shutil
import struct

import pytest
from samples import PAGES, STORED, TABLE_QUERY, TEXT_QUERY, results, run, version_of

LABELS = {
    "pages/farm/rice.html": "farm",
    "pages/farm/corn.txt": "farm",
    "pages/farm/lúa.txt": "farm",
    "pages/football/final.txt": "sport",
    "pages/football/cup.txt": "sport",
    "pages/football/bóng.txt": "sport",
    "pages/unlabeled/barn.txt": "farm",
    "pages/unlabeled/keeper.txt": "sport",
    "r1": "farm",
    "r2": "sport",
}


def labels(folder):
    documents = results(folder, "list")[0]["documents"]
    return {each["id"]: "+".join(each["labels"]) for each in documents}


def signature_of(snapshot):
    data = snapshot.read_bytes()
    return data[20 : 20 + struct.unpack_from("<Q", data, 12)[0]]


def with_version(source, target, version):
    data = bytearray(source.read_bytes())
    struct.pack_into("<I", data, 8, version)
    target.write_bytes(data)


def test_every_text_label_and_setting_is_there(folder):
    report = results(folder, "check")[0]
    assert (report["documents"], report["label_changes"]) == (11, 3)
    assert labels(folder) == LABELS
    for name in LABELS:
        if name.endswith(".txt"):
            assert results(folder, "show", name)[0]["text"] == PAGES[name.removeprefix("pages/")]
    page = results(folder, "show", "pages/farm/rice.html")[0]
    assert (page["title"], page["url"]) == ("Rice", "https://example.org/rice")
    assert "Farmers harvest paddy." in page["text"]
    assert "Menu" not in page["text"]
    info = results(folder, "info")[0]
    assert (info["missing"], info["settings"]["stemmer"]) == (1, "english")
    assert sorted(info["sources"]) == ["notes.jsonl", "pages"]
    assert results(folder, "similar", "--text", "paddy barns")[0]["score"] == pytest.approx(1)


def test_the_journal_undoes_each_change(folder):
    expected = dict(LABELS)
    for name in ("pages/unlabeled/keeper.txt", "pages/unlabeled/barn.txt"):
        run(folder, "label", "--undo")
        expected[name] = ""
        assert labels(folder) == expected
    run(folder, "label", "--undo")
    assert labels(folder) == {k: v.replace("sport", "football") for k, v in expected.items()}


def test_a_table_keeps_its_cells(folder):
    assert results(folder, "check", "--db", "table.db")[0]["documents"] == 12
    columns = {
        each["name"]: each for each in results(folder, "info", "--db", "table.db")[0]["columns"]
    }
    assert (columns["rain"]["minimum"], columns["rain"]["maximum"]) == (20, 85)
    assert columns["soil"]["categories"] == {"clay": 6, "sand": 6}
    found = results(folder, "classify", *TABLE_QUERY, "--db", "table.db")
    assert [each["label"] for each in found] == ["rice", "corn"]


@pytest.mark.parametrize("stored", sorted(STORED.glob("options-*")), ids=lambda path: path.name)
def test_stored_options_are_those_that_were_typed(folder, stored):
    shutil.copy(stored, folder / "sang.db/train.options")
    automatic = results(folder, "classify", *TEXT_QUERY)
    run(folder, "train", "--learner", "nb", "--set", "alpha=2", "--max-df", "90%", "--select", 20)
    assert results(folder, "classify", *TEXT_QUERY) == automatic
    run(folder, "train", "--learner", "nb", "--set", "alpha=2", "--max-df", "90%")
    assert results(folder, "classify", *TEXT_QUERY) != automatic


@pytest.mark.parametrize("stored", sorted(STORED.glob("clusters-*")), ids=lambda path: path.name)
def test_stored_clusters_can_be_labeled(folder, stored):
    shutil.copy(stored, folder / "sang.db/last.clusters")
    run(folder, "label", "--cluster", 1, "other")
    assert labels(folder) == LABELS | {"pages/unlabeled/keeper.txt": "other"}


@pytest.mark.parametrize(("command", "name"), [("classify", "model"), ("similar", "search")])
def test_stored_snapshots_answer_and_others_are_rebuilt(folder, command, name):
    path = folder / f"sang.db/{name}.snapshot"
    built = results(folder, command, *TEXT_QUERY)
    stored = STORED / f"snapshots-{version_of(path)}" / path.name
    assert stored.exists(), "this version has no fixture: run make.py"
    has_our_terms = signature_of(stored) == signature_of(path)
    shutil.copy(stored, path)
    answers = results(folder, command, *TEXT_QUERY)
    assert (path.read_bytes() == stored.read_bytes()) == has_our_terms
    for key in ("id", "label"):
        assert [each[key] for each in answers] == [each[key] for each in built]
    with_version(stored, path, 99)
    assert results(folder, command, *TEXT_QUERY) == built
    assert version_of(path) != 99


def test_a_newer_database_is_refused_by_name_and_left_alone(folder):
    (folder / "sang.db/SANG-DATABASE").write_text("sang database, format 99\n")
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    for words in (["check"], ["info"], ["index", "--text", "rice"], ["remove", "pages"]):
        assert "format 99" in run(folder, *words, code=1).stderr
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_newer_options_and_clusters_are_refused_by_name(folder):
    with_version(STORED / "options-1", folder / "sang.db/train.options", 99)
    with_version(STORED / "clusters-1", folder / "sang.db/last.clusters", 99)
    for words in (["classify", "--text", "rice"], ["label", "--cluster", 1, "farm"]):
        assert "format version 99" in run(folder, *words, code=1).stderr
