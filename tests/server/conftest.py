import os
import shutil
import subprocess

import pytest
from serving import PROGRAM, SAMPLE, Server


@pytest.fixture
def sang(tmp_path):
    """Runs the command line in the test's folder, and returns what it prints."""

    def run(*words, code=0):
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SANG_")}
        done = subprocess.run(
            [PROGRAM, *words], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == code, done.stderr
        return done.stdout if code == 0 else done.stderr

    return run


@pytest.fixture
def serve(tmp_path):
    """Starts servers in the test's folder, and ends them after it."""
    servers = []

    def start(*options, token=None):
        servers.append(Server(tmp_path, options, token))
        return servers[-1]

    yield start
    for server in servers:
        server.process.kill()
        server.process.communicate()


@pytest.fixture
def indexed(sang, tmp_path):
    shutil.copytree(SAMPLE / "pages", tmp_path / "pages")
    sang("index", "pages")


@pytest.fixture
def server(indexed, serve):
    return serve()
