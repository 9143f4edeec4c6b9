"""The real server, and a client that holds each answer to the OpenAPI file."""

import http.client
import json
import os
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import quote, urlsplit

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SANG_PROGRAM", ROOT / "build/sang")
SAMPLE = ROOT / "corpora/sample"
OPENAPI = json.loads((ROOT / "docs/openapi.json").read_text())
FOOTBALL = "Đội tuyển bóng đá thắng trận chung kết nhờ bàn thắng ở phút cuối"
LONG_EVAL = {"learner": "mlp", "set": {"hidden": "1000,1000,1000"}, "folds": 80}


def closed(schema):
    """The schema, but refusing keys that it does not name."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


COMPONENTS = closed(OPENAPI["components"])


def check_against_openapi(method, target, status, answer):
    path = urlsplit(target).path
    for stem in ("/api/documents/", "/api/jobs/"):
        path = stem + "{id}" if path.startswith(stem) else path
    schema = {"$ref": "#/components/schemas/Error"}
    if status < 400:
        response = OPENAPI["paths"][path][method.lower()]["responses"][str(status)]
        schema = closed(response["content"]["application/json"]["schema"])
    jsonschema.Draft202012Validator(schema | {"components": COMPONENTS}).validate(answer)


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.01)
    return result


def document_path(document_id):
    return "/api/documents/" + quote(document_id, safe="")


def form(files, **fields):
    """The body and headers of an upload of `files`, a dictionary of bytes by name."""
    parts = [(f'name="{key}"', value.encode()) for key, value in fields.items()]
    parts += [(f'name="file"; filename="{name}"', data) for name, data in files.items()]
    body = b"".join(
        f"--edge\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + data + b"\r\n"
        for head, data in parts
    )
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    return {"body": body + b"--edge--\r\n", "headers": headers}


class Server:
    def __init__(self, folder, options, token):
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SANG_")}
        self.process = subprocess.Popen(
            [PROGRAM, "serve", "--port", "0", *options],
            cwd=folder,
            env=environment | ({"SANG_TOKEN": token} if token else {}),
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url = self.process.stdout.readline().strip()
        self.port = urlsplit(self.url).port

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def fetch(self, method, target, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, target, body, headers or {})
            response = connection.getresponse()
            return response, response.read()
        finally:
            connection.close()

    def call(self, method, target, keys=None, *, status=200, body=None, headers=None):
        if keys is not None:
            body = json.dumps(keys).encode()
        response, data = self.fetch(method, target, body, headers)
        assert response.status == status, data
        assert response.getheader("Content-Type") == "application/json"
        answer = json.loads(data)
        check_against_openapi(method, target, status, answer)
        return answer

    def get(self, target, **more):
        return self.call("GET", target, **more)

    def post(self, target, keys=None, **more):
        return self.call("POST", target, keys, **more)

    def settle(self):
        until(lambda: not self.get("/api/health")["updating"])
