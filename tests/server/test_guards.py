import pytest
from serving import FOOTBALL, OPENAPI, document_path, form

TEXT = {"text": FOOTBALL}


def test_another_host_needs_a_token(sang):
    assert "SANG_TOKEN" in sang("serve", "--host", "0.0.0.0", code=2)


def test_a_taken_port_is_named(serve, sang):
    port = str(serve().port)
    assert port in sang("serve", "--port", port, code=1)


def test_only_the_page_and_health_need_no_token(indexed, serve):
    server = serve(token="secret")
    for path, methods in OPENAPI["paths"].items():
        for method in methods:
            is_open = path in ("/api/health", "/api/openapi.json")
            server.call(method.upper(), path.replace("{id}", "1"), status=200 if is_open else 401)
    server.post("/api/classify", TEXT, headers={"Authorization": "Bearer secreT"}, status=401)
    server.post("/api/classify", TEXT, headers={"Authorization": "Bearer secret"})


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "Ours.example:443", "Origin": "https://ours.example"}, 200),
    ],
)
def test_foreign_hosts_and_origins_are_refused(serve, headers, status):
    serve("--allow-host", "ours.example").get("/api/health", headers=headers, status=status)


def test_read_only_refuses_every_change(indexed, serve):
    server = serve("--read-only")
    for path in ("documents", "labels", "train", "clusters"):
        server.post(f"/api/{path}", {}, status=403)
    server.call("DELETE", document_path("pages"), status=403)
    assert server.post("/api/eval", {"folds": 2, "wait": True})["state"] == "done"


@pytest.mark.parametrize(
    ("path", "key"),
    [
        ("classify", "source"),
        ("classify", "model"),
        ("classify", "copy-to"),
        ("similar", "sources"),
        ("text", "out"),
        ("documents", "stopwords"),
        ("documents", "synonyms"),
        ("labels", "from"),
        ("eval", "test"),
        ("eval", "report"),
    ],
)
def test_options_that_name_a_file_are_refused(server, path, key):
    assert "names a file" in server.post(f"/api/{path}", {key: "pages"}, status=400)["error"]
    assert "names a file" in server.post(f"/api/{path}?{key}=pages", status=400)["error"]


def test_targets_are_ids_and_never_paths(server, sang, tmp_path):
    path = str(tmp_path / "pages/sports")
    assert sang("similar", "--text", FOOTBALL, "--within", path)
    server.post("/api/similar", TEXT | {"within": path}, status=404)
    server.post("/api/labels", {"label": "x", "id": path}, status=404)
    server.call("DELETE", document_path(path), status=404)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"{}",
        b'{"text": 5}',
        b'{"text": "a", "top": 0}',
        b'{"text": "a", "db": "x"}',
        b'{"text": "\xff"}',
        b'{"text": "a", "top": [1]}',
        b'{"documents": [1]}',
        b"[" * 100_000,
    ],
    ids=lambda body: repr(body[:30]),
)
def test_a_wrong_body_gets_400(server, body):
    server.post("/api/classify", body=body, status=400)


def test_wrong_addresses_methods_and_forms_get_their_status(server):
    server.get("/api/none", status=404)
    server.get("/app/../../pages", status=404)
    server.get("/api/classify", status=405)
    server.get("/api/documents?search=%zz", status=400)
    server.post("/api/train", body=b"<p>", headers={"Content-Type": "text/html"}, status=415)
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    server.post("/api/classify", body=b"--edge\r\n\r\ncut", headers=headers, status=400)


def test_a_wrong_method_is_told_the_right_ones(serve):
    response, _ = serve().fetch("PUT", "/api/documents")
    assert (response.status, response.getheader("Allow")) == (405, "GET, POST")


def test_a_removal_takes_its_id_only_from_the_path(server):
    total = server.get("/api/documents")["total"]
    server.call("DELETE", document_path("pages/sports"), **form({}, id="pages"), status=400)
    assert server.get("/api/documents")["total"] == total


def test_every_answer_forbids_markup_from_elsewhere(server):
    for target in ("/app/main.js", "/api/documents", "/none"):
        response, _ = server.fetch("GET", target)
        assert "default-src 'none'" in response.getheader("Content-Security-Policy")
        assert response.getheader("X-Content-Type-Options") == "nosniff"
