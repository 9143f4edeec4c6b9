"""scikit-learn as a bare WSGI application, which is the least that a Python server can add."""

import json
import os
import pickle
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

MODEL = pickle.loads(Path(os.environ["PEER_MODEL"]).read_bytes())


def application(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    text = json.loads(request["wsgi.input"].read())["text"]
    body = json.dumps({"label": str(MODEL.predict([text])[0])}).encode()
    start_response(
        "200 OK", [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
    )
    return [body]
