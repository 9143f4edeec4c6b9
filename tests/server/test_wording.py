import pytest
from serving import FOOTBALL, document_path, form


def test_errors_notes_and_jobs_name_keys(server):
    error = server.post("/api/clusters", {"eps": 0.5}, status=400)["error"]
    assert error == "`eps` and `min_points` go with `method` dbscan."
    error = server.post("/api/train", {"min_df": 9999, "wait": True}, status=409)["error"]
    assert error.endswith("Lower `min_df` or raise `max_df`.")
    assert any("`k` sets another" in note for note in server.post("/api/clusters", {})["notes"])


def test_a_skip_names_keys_in_its_cause_only(server):
    upload = form({"a --top b.csv": b"a,b\n1,2\n"}, text=FOOTBALL)
    [skip] = server.post("/api/text?as=records", **upload)["skips"]
    assert skip["input"] == "a --top b.csv"
    assert "`text_field`" in skip["cause"]


def test_what_has_no_key_keeps_its_name(server):
    error = server.post("/api/eval", {"folds": 2, "split": 80, "wait": True}, status=400)["error"]
    assert error == "give only one of `folds`, --test, `split` and `on_train`."
    assert "`sang label --clear ID...`" in server.post("/api/labels?clear", status=400)["error"]


@pytest.mark.parametrize("name", ["--force", "notes on --min-df, part 2", 'a "b --top c'])
def test_the_callers_own_words_stay(server, name):
    assert name in server.get(document_path(name), status=404)["error"]
    assert name in server.post("/api/similar", {"text": "a", "label": name}, status=404)["error"]


def test_a_stored_label_stays(serve):
    server = serve()
    server.post("/api/documents", {"text": FOOTBALL, "label": "--top"})
    server.settle()
    error = server.post("/api/classify", {"text": FOOTBALL}, status=409)["error"]
    assert "one label (--top)" in error
    assert "`label_depth` 1" in error
