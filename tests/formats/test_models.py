"""Models and vectorizers that earlier builds wrote, which every later one must read alike."""

import json
import math

import pytest
from samples import STORED, VECTORIZER, predictions, results, run, version_of

MODEL = STORED / "models-1/text-auto.sang"


@pytest.mark.parametrize("model", sorted(STORED.glob("models-*/*.sang")), ids=lambda p: p.stem)
def test_a_stored_model_answers_as_it_did(tmp_path, model):
    expected = json.loads(model.with_name("answers.json").read_text())[model.name]
    assert predictions(tmp_path, model) == [pytest.approx(each, abs=1e-4) for each in expected]


def test_every_learner_has_a_stored_model_of_this_version(folder):
    run(folder, "export", "--model", "new.sang")
    stored = STORED / f"models-{version_of(folder / 'new.sang')}"
    for result in results(folder, "eval", "--learner", "all", "--on-train"):
        assert (stored / f"text-{result['learner']}.sang").exists(), "add it to make.py"


def test_a_model_that_is_cut_or_altered_is_refused(tmp_path):
    whole = MODEL.read_bytes()
    for place in [*range(16), *range(16, len(whole), 197), len(whole) - 1]:
        altered = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]
        for data in (whole[:place], altered):
            (tmp_path / "m").write_bytes(data)
            done = run(tmp_path, "classify", "--model", "m", "--text", "rice", code=1)
            assert "cannot use the model m" in done.stderr


@pytest.mark.parametrize("stored", sorted(STORED.glob("vectorizer-*")), ids=lambda p: p.name)
def test_a_stored_vectorizer_weighs_by_the_formula(tmp_path, stored):
    lines = run(tmp_path, "use", stored, "rice harvest", program=VECTORIZER).stdout.splitlines()
    weights = {term: float(weight) for term, weight in (line.split("\t") for line in lines)}
    common, rare = (math.log((1 + 3) / (1 + df)) + 1 for df in (2, 1))
    length = math.hypot(common, rare, rare)
    expected = {"rice": common / length, "harvest": rare / length, "rice harvest": rare / length}
    assert weights == pytest.approx(expected, abs=1e-4)


def test_newer_versions_and_other_kinds_are_refused_by_name(tmp_path):
    for stored in (MODEL, STORED / "vectorizer-1"):
        whole = stored.read_bytes()
        (tmp_path / stored.name).write_bytes(whole[:8] + bytes([99]) + whole[9:])

    def classify(model):
        return run(tmp_path, "classify", "--model", model, "--text", "rice", code=1).stderr

    def vectorize(path):
        return run(tmp_path, "use", path, "rice", code=1, program=VECTORIZER).stderr

    assert "format version 99" in classify(MODEL.name)
    assert "format version 99" in vectorize("vectorizer-1")
    assert "not a sang model" in classify(STORED / "vectorizer-1")
    assert "not a sang vectorizer" in vectorize(MODEL)
