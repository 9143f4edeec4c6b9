import http.client
import json
import signal
from concurrent.futures import ThreadPoolExecutor

from serving import FOOTBALL, LONG_EVAL, until

BODY = json.dumps({"text": FOOTBALL}).encode()
HEAD = b"POST /api/classify HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n" % len(BODY)


def response_on(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def test_bodies_are_limited_chunked_or_not(indexed, serve):
    server = serve("--max-body", "1")
    server.post("/api/classify", body=b"x" * (8 << 20), status=413)
    server.post("/api/classify", body=iter([b"x" * 4096] * 2048), status=413)
    assert server.post("/api/classify", body=iter([BODY[:9], BODY[9:]]))["label"] == "sports"


def test_headers_and_batches_are_limited(indexed, serve):
    server = serve("--max-batch", "2")
    server.get("/api/health", headers={"X-Long": "x" * 20_000}, status=431)
    server.post("/api/classify", {"text": ["a", "b", "c"]}, status=413)
    records = f"id,text\na,{FOOTBALL}\nb,{FOOTBALL}\nc,{FOOTBALL}\n".encode()
    assert len(server.post("/api/classify?name=one.csv", body=records)["results"]) == 3


def test_connections_are_limited_and_idle_ones_closed(indexed, serve):
    server = serve("--max-connections", "2", "--idle-timeout", "2", "--threads", "1")
    with server.connect() as silent, server.connect() as slow:
        slow.sendall(HEAD + b"\r\n" + BODY[:5])
        server.get("/api/health", status=503)
        assert silent.recv(1) == slow.recv(1) == b""
    until(lambda: server.fetch("GET", "/api/health")[0].status == 200)


def test_one_connection_serves_many_requests_and_refuses_garbage(server):
    with server.connect() as connection:
        for _ in range(3):
            connection.sendall(HEAD + b"\r\n" + BODY)
            assert response_on(connection)[1]["label"] == "sports"
        connection.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert response_on(connection)[0] == 400


def test_sigterm_cancels_only_the_jobs_that_nobody_waits_for(server):
    server.post("/api/eval", LONG_EVAL, status=202)
    with ThreadPoolExecutor() as pool:
        awaited = pool.submit(server.post, "/api/train", {"wait": True})
        until(lambda: len(server.get("/api/jobs")["results"]) == 2)
        server.process.send_signal(signal.SIGTERM)
        assert awaited.result()["state"] == "done"
    assert server.process.wait(60) == 0


def test_sigterm_finishes_what_is_in_flight(server):
    with server.connect() as idle, server.connect() as busy:
        busy.sendall(HEAD + b"Expect: 100-continue\r\n\r\n")
        assert busy.recv(99) == b"HTTP/1.1 100 Continue\r\n\r\n"
        server.process.send_signal(signal.SIGTERM)
        assert idle.recv(1) == b""
        busy.sendall(BODY)
        assert response_on(busy)[1]["label"] == "sports"
    assert server.process.wait(60) == 0
