import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("pages", "new"):
        (tmp_path / name).symlink_to(ROOT / "corpora/sample" / name)


@pytest.fixture
def pages():
    """The sample's pages, and their labels. Some have None."""
    files = sorted(Path("pages").glob("*/*.html"))
    labels = [None if file.parent.name == "unlabeled" else file.parent.name for file in files]
    return [file.read_text() for file in files], labels


@pytest.fixture
def new():
    return [file.read_text() for file in sorted(Path("new").iterdir())]


@pytest.fixture
def command_line():
    def run(*words):
        program = os.environ.get("SANG_PROGRAM", ROOT / "build/sang")
        output = subprocess.run([program, *words, "--json"], capture_output=True, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run
