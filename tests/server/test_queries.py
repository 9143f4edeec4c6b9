import json

from serving import FOOTBALL, OPENAPI, SAMPLE, document_path, form

PAGE = (SAMPLE / "new/bong-da.html").read_bytes()


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_the_openapi_file_is_the_servers(serve):
    assert serve().get("/api/openapi.json") == OPENAPI


def test_one_text_gets_the_command_lines_object(server, sang):
    answer = server.post("/api/classify", {"text": FOOTBALL, "top": 2, "explain": True})
    assert answer["label"] == "sports"
    assert [answer] == lines(
        sang("classify", "--text", FOOTBALL, "--top", "2", "--explain", "--json")
    )


def test_a_batch_is_a_list_even_of_one(server):
    answer = server.post("/api/classify", {"text": [FOOTBALL, ""]})
    assert [each["label"] for each in answer["results"]] == ["sports", None]
    assert len(server.post("/api/classify", {"texts": [FOOTBALL]})["results"]) == 1


def test_a_file_may_be_the_body_or_part_of_a_form(server):
    as_text = server.post("/api/classify", {"text": PAGE.decode(), "top": 1})
    html = {"Content-Type": "text/html"}
    as_body = server.post("/api/classify?top=1", body=PAGE, headers=html)
    in_form = server.post("/api/classify", **form({"trận; 1.html": PAGE}, top="1"))
    assert in_form["id"] == "trận; 1.html"
    assert as_text["labels"] == as_body["labels"] == in_form["labels"]


def test_what_curl_sends_by_default_is_read_or_explained(server):
    assert server.post("/api/classify", body=f"top=1&text={FOOTBALL}".encode())["label"] == "sports"
    assert "?name=" in server.post("/api/classify", body=PAGE, status=400)["error"]


def test_an_uploaded_file_of_records_gives_a_row_for_each(server):
    body = f"id,text\na,{FOOTBALL}\nb,{FOOTBALL} hôm qua\n".encode()
    results = server.post("/api/classify?name=new.csv", body=body)["results"]
    assert [(each["id"], each["label"]) for each in results] == [("a", "sports"), ("b", "sports")]


def test_a_file_of_one_record_is_a_list_too(server):
    body = f"id,text\na,{FOOTBALL}\n".encode()
    assert len(server.post("/api/classify?name=new.csv", body=body)["results"]) == 1


def test_a_ranking_of_one_column_is_a_list_too(serve):
    server = serve()
    table = b"@relation r\n@attribute x {a,b}\n@attribute class {p,q}\n@data\na,p\nb,q\n"
    server.post("/api/documents?name=one.arff", body=table)
    assert [each["name"] for each in server.get("/api/info?rank=gain")["results"]] == ["x"]


def test_an_unreadable_file_is_named(server):
    junk = b"\0\1\2\3\0\4\5\6" * 9
    assert "cannot read" in server.post("/api/classify?name=a.bin", body=junk, status=422)["error"]
    answer = server.post("/api/classify", **form({"a.bin": junk, "b.html": PAGE}))
    assert [skip["input"] for skip in answer["skips"]] == ["a.bin"]
    assert [each["id"] for each in answer["results"]] == ["b.html"]


def test_similar_gives_the_command_lines_rows(server, sang):
    keys = {"text": FOOTBALL, "k": 3, "within": "pages/sports", "no_pairs": True}
    words = ("--text", FOOTBALL, "-k", "3", "--within", "pages/sports", "--no-pairs", "--json")
    expected = lines(sang("similar", *words))
    assert len(expected) == 3
    assert server.post("/api/similar", keys)["results"] == expected


def test_documents_are_listed_searched_and_shown(server):
    every = server.get("/api/documents?limit=1000")
    assert (
        every["total"]
        == len(every["documents"])
        == sum(every["labels"].values()) + every["unlabeled"]
    )
    assert server.get("/api/documents?offset=2&limit=3")["documents"] == every["documents"][2:5]
    assert server.get("/api/documents?label=sports")["total"] == every["labels"]["sports"]

    found = server.get("/api/documents?search=b%C3%B3ng+%C4%91%C3%A1")["documents"][0]
    assert found["labels"] == ["sports"]
    document = server.get(document_path(found["id"]))
    assert "<" not in document["text"]
    assert abs(sum(term["weight"] ** 2 for term in document["terms"]) - 1) < 1e-4
    server.get(document_path("pages/none.html"), status=404)


def test_the_other_queries_answer(server, sang):
    assert [server.get("/api/info")] == lines(sang("info", "--json"))
    assert server.get("/api/info?rank=gain")["results"] == lines(
        sang("info", "--rank", "gain", "--json")
    )
    assert server.post("/api/text", {"text": "<p>Hoà bình</p>"})["results"][0]["text"] == "Hoà bình"
    assert "knn" in [each["name"] for each in server.get("/api/learners")["results"]]
    rules = server.post("/api/rules", {"min_support": 0.1, "max_items": 2, "top": 3})
    assert len(rules["results"]) == 3


def test_growing_a_tree_leaves_the_model(server):
    before = server.post("/api/classify", {"text": FOOTBALL})
    assert server.post("/api/tree", {"set": {"algorithm": "id3"}})["algorithm"] == "id3"
    server.settle()
    assert server.post("/api/classify", {"text": FOOTBALL}) == before


def test_a_model_file_needs_no_database(indexed, sang, serve, tmp_path):
    sang("export", "--model", "topics.sang")
    server = serve("--model", "topics.sang", "--db", "none.db")
    assert server.post("/api/classify", {"text": FOOTBALL})["label"] == "sports"
    server.post("/api/similar", {"text": FOOTBALL}, status=404)
    assert not (tmp_path / "none.db").exists()
