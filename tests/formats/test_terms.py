"""Old terms never mix with new ones."""

import ctypes
import json
import shutil
import struct
from pathlib import Path

import pytest
from samples import PROGRAM, STORED, TEXT_QUERY, results, run, terms_now, terms_version_of

OTHER_LIBRARY = {b", Snowball ": b", Snowfall "}


def patched(folder, changes):
    """A sang of another release, as far as `changes` to its texts make it one."""
    data = Path(PROGRAM).read_bytes()
    for old, new in changes.items():
        assert old in data
        data = data.replace(old, new)
    (folder / "other-sang").write_bytes(data)
    (folder / "other-sang").chmod(0o755)
    return folder / "other-sang"


def answers(folder, **more):
    return [results(folder, command, *TEXT_QUERY, **more) for command in ("similar", "classify")]


def test_terms_do_not_change_unless_their_version_does(folder, tmp_path_factory):
    run(folder, "export", "--model", "new.sang")
    stored = STORED / f"terms-{terms_version_of(folder / 'new.sang')}.json"
    assert stored.exists(), "this version has no fixture: run make.py"
    assert terms_now(tmp_path_factory.mktemp("no-database")) == json.loads(stored.read_text()), (
        "terms have changed: raise kTermsVersion, and see docs/formats.md"
    )


def test_stored_vectors_are_what_this_sang_makes_of_the_stored_texts(folder):
    before = answers(folder)
    for option in ("--whole-page", "--main-text"):
        run(folder, "index", "--text", "passing", option)
    run(folder, "remove", results(folder, "similar", "--text", "passing")[0]["id"])
    assert answers(folder) == before, "vectors have changed: raise kTermsVersion"


@pytest.mark.parametrize(
    "words",
    [
        ["info"],
        ["check"],
        ["index", "--text", "harvest of corn"],
        ["remove", "pages/farm/corn.txt"],
        ["label", "sport", "r1"],
        ["merge", "sang.db", "--db", "merged.db"],
    ],
    ids=lambda words: words[0],
)
def test_the_terms_of_another_sang_are_made_anew(folder, words):
    other = patched(folder, OTHER_LIBRARY | {b"\nbecause\n": b"\nharvest\n"})
    theirs = folder / "theirs"
    shutil.copytree(folder / "sang.db", theirs / "sang.db")
    assert len(results(theirs, "check", program=other)[0]["repairs"]) == 1
    assert answers(theirs, program=other) != answers(folder)

    for place in (folder, theirs):
        run(place, *words)
        if words[0] == "merge":
            shutil.rmtree(place / "sang.db")
            (place / "merged.db").rename(place / "sang.db")
    assert answers(theirs) == answers(folder)
    run(theirs, "check")
    assert results(theirs, "check")[0]["repairs"] == []


def test_a_model_goes_to_other_libraries_only_if_they_find_the_same_words(folder):
    run(folder, "export", "--model", "new.sang")
    words = ["classify", "--model", "new.sang", *TEXT_QUERY]
    alike = patched(folder, OTHER_LIBRARY)
    assert results(folder, *words, program=alike) == results(folder, *words)
    unlike = patched(folder, OTHER_LIBRARY | {b"huizen": b"boeken"})
    assert "finds others" in run(folder, *words, code=1, program=unlike).stderr


def test_a_model_with_terms_of_a_newer_version_is_refused(tmp_path):
    data = bytearray((STORED / "models-1/text-auto.sang").read_bytes()[:-8])
    struct.pack_into("<I", data, 12, 99)
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
    xxh3.restype = ctypes.c_uint64
    checksum = xxh3(bytes(data), ctypes.c_size_t(len(data)))
    (tmp_path / "m").write_bytes(data + struct.pack("<Q", checksum))
    error = run(tmp_path, "classify", "--model", "m", "--text", "rice", code=1).stderr
    assert "finds others. Use a newer sang." in error
