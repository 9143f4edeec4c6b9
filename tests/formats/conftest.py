import shutil

import pytest
from samples import STORED


@pytest.fixture(params=sorted(STORED.glob("database-*")), ids=lambda path: path.name)
def folder(request, tmp_path):
    """A copy of a stored version's databases: sang.db of texts, and table.db."""
    shutil.copytree(request.param / "text.db", tmp_path / "sang.db")
    shutil.copytree(request.param / "table.db", tmp_path / "table.db")
    return tmp_path
