import io
import json
import signal
import zipfile
from concurrent.futures import ThreadPoolExecutor

from serving import FOOTBALL, LONG_EVAL, SAMPLE, document_path, form, until

PAGES = {
    str(path.relative_to(SAMPLE / "pages")): path.read_bytes()
    for path in (SAMPLE / "pages").rglob("*.html")
}


def test_a_dropped_folder_gives_the_model_of_the_indexed_one(indexed, sang, serve):
    server = serve("--db", "new.db")
    assert server.get("/api/documents")["total"] == 0
    server.post("/api/classify", {"text": FOOTBALL}, status=409)
    clutter = {"sports/.DS_Store": b"\0", "sports/a.png": b"\0", "__MACOSX/a.html": b"a"}
    report = server.post("/api/documents", **form(PAGES | clutter))
    assert (report["added"], report["passed_over"]) == (len(PAGES), 3)
    expected = json.loads(sang("classify", "--text", FOOTBALL, "--json"))
    assert server.post("/api/classify", {"text": FOOTBALL}) == expected
    assert server.post("/api/documents", **form(PAGES))["unchanged"] == len(PAGES)


def test_an_uploaded_archive_is_labeled_by_its_folders(serve):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, page in PAGES.items():
            archive.writestr("pages/" + name, page)
    report = serve().post("/api/documents?name=pages.zip", body=data.getvalue())
    assert report["labels"]["sports"] == sum(name.startswith("sports/") for name in PAGES)


def test_a_document_is_added_found_removed_and_added_again(server):
    added = {"documents": [{"text": "Sao chổi Halley trở lại", "labels": ["sky", "news"]}]}
    [document] = server.post("/api/documents", added)["ids"]
    assert server.get(document_path(document))["labels"] == ["news", "sky"]
    server.post("/api/similar", {"id": document})
    assert server.post("/api/similar", {"text": "sao chổi"})["results"][0]["id"] == document

    assert server.call("DELETE", document_path(document))["removed"] == 1
    server.get(document_path(document), status=404)
    assert server.post("/api/documents", added)["added"] == 1


def test_sending_a_text_again_keeps_its_label(server):
    [document] = server.post("/api/documents", {"text": FOOTBALL, "label": "sports"})["ids"]
    assert server.post("/api/documents", {"text": FOOTBALL})["unchanged"] == 1
    assert server.get(document_path(document))["labels"] == ["sports"]


def test_each_text_and_file_has_its_place_in_ids(serve):
    server = serve()
    files = {"./sports/a.html": b"goal", "sports/a.png": b"x", "health/b.html": b"goal"}
    report = server.post("/api/documents", **form(files))
    assert report["ids"] == [report["ids"][0], "", report["ids"][0]]
    assert report["labels"] == {"sports": 1}
    assert any("health" in note for note in report["notes"])

    record = '{"text": "a", "label": "b"}\n' * 2
    as_text = server.post("/api/documents", {"text": record})
    assert server.post("/api/documents", {"documents": [{"text": record}]})["ids"] == as_text["ids"]
    assert server.get("/api/documents")["total"] == 2


def test_labels_are_set_renamed_and_undone(server):
    [document] = server.post("/api/documents", {"text": FOOTBALL})["ids"]
    assert document in [each["id"] for each in server.post("/api/review", {"next": 99})["results"]]
    assert server.post("/api/labels", {"id": [document], "label": "bóng"})["changed"] == 1
    server.post("/api/labels", {"to": "banh", "rename": True, "label": "bóng"})
    assert server.get("/api/documents")["labels"]["banh"] == 1
    server.call("DELETE", document_path(document), status=400)
    server.post("/api/labels", {"undo": True})
    assert server.get(document_path(document))["labels"] == ["bóng"]
    server.post("/api/labels", {"id": [document, document]}, status=400)


def test_a_cluster_is_given_a_label(serve):
    server = serve()
    server.post("/api/documents?unlabeled", **form(PAGES))
    first = server.post("/api/clusters", {"k": 3, "show": "clusters"})["results"][0]
    server.post("/api/labels", {"cluster": 1, "label": "một"})
    assert server.get("/api/documents")["labels"] == {"một": first["size"]}


def test_a_new_model_takes_over_whoever_trained_it(server, sang):
    def on_the_command_line():
        return json.loads(sang("classify", "--text", FOOTBALL, "--json"))

    first = server.post("/api/classify", {"text": FOOTBALL})
    sang("train", "--learner", "knn")
    second = server.post("/api/classify", {"text": FOOTBALL})
    assert first != second == on_the_command_line()
    job = server.post("/api/train", {"learner": "nb", "tune": False, "wait": True})
    assert job["results"][0]["learner"] == "nb"
    assert second != server.post("/api/classify", {"text": FOOTBALL}) == on_the_command_line()


def test_a_change_on_the_command_line_is_caught_up_with(server, sang):
    server.post("/api/classify", {"text": FOOTBALL})
    sang("label", "--rename", "sports", "thể thao")
    server.settle()
    assert server.post("/api/classify", {"text": FOOTBALL})["label"] == "thể thao"
    sang("label", "one", "pages")
    server.settle()
    assert "one label" in server.post("/api/classify", {"text": FOOTBALL}, status=409)["error"]


def test_jobs_report_fail_and_are_cancelled(server, sang):
    def ended(job):
        found = server.get(f"/api/jobs/{job['id']}")
        return found if found["state"] not in ("waiting", "running") else None

    running, waiting = (server.post("/api/eval", LONG_EVAL, status=202) for _ in range(2))

    wrong = server.post("/api/train", {"learner": "none"}, status=202)
    quick = server.post("/api/eval", {"folds": 3, "predictions": True}, status=202)
    assert server.post("/api/classify", {"text": FOOTBALL})["label"] == "sports"
    for job in (waiting, running):
        server.call("DELETE", f"/api/jobs/{job['id']}")

    expected = json.loads(sang("eval", "--folds", "3", "--json"))
    assert until(lambda: ended(quick))["results"][0]["confusion"] == expected["confusion"]
    states = [job["state"] for job in server.get("/api/jobs")["results"]]
    assert states == ["cancelled", "cancelled", "failed", "done"]
    assert "none" in ended(wrong)["error"]


def test_answered_writes_survive_a_kill(server, serve):
    def add(number):
        return server.post("/api/documents", {"text": f"tin số {number}", "label": "tin"})["ids"][0]

    with ThreadPoolExecutor(4) as pool:
        ids = list(pool.map(add, range(12)))
    server.post("/api/labels", {"id": ids[0], "label": "đầu"})
    server.process.send_signal(signal.SIGKILL)
    labels = serve().get("/api/documents")["labels"]
    assert (labels["tin"], labels["đầu"]) == (11, 1)
