"""Servers on loopback, and load on them."""

import http.client
import json
import re
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from benchmarks.process import BenchError, Word, run


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def call(self, path: str, keys: Mapping[str, object] | None = None, method: str = "") -> Any:
        method = method or ("GET" if keys is None else "POST")
        body = json.dumps(keys).encode() if method == "POST" else None
        query = "?" + urlencode(keys) if keys and body is None else ""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path + query, body)
            response = connection.getresponse()
            if response.status >= 400:
                raise BenchError(f"{path} answered {response.status}: {response.read().decode()}")
            return json.load(response)

    def settle(self) -> None:
        """Waits until it has rebuilt what the last change left out of date."""
        while self.call("/api/health")["updating"]:
            time.sleep(0.05)

    def load(self, path: str, bodies: Path, seconds: int) -> dict[str, float]:
        script = Path(__file__).with_name("load.lua")
        url = f"http://127.0.0.1:{self.port}{path}"
        output = run(
            "wrk", "-t1", "-c8", f"-d{seconds}s", "-s", script, url, "--", bodies, capture=True
        )
        found: dict[str, float] = json.loads(output.splitlines()[-1])
        if found["errors"]:
            raise BenchError(f"{found['errors']} requests to {path} failed")
        return found

    def mebibytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


@contextmanager
def serving(*command: Word) -> Iterator[Server]:
    """Runs a server, with a free port in place of {port}."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = [str(word).replace("{port}", str(port)) for word in command]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                if process.poll() is not None:
                    raise BenchError(f"{words[0]} exited with {process.returncode}")
                time.sleep(0.05)
            yield Server(port, process.pid)
        finally:
            process.terminate()
