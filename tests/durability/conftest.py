import functools
import random
import shutil

import pytest
from changes import NAMES, Change, make_databases


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """Where the pages and the databases to start from are. Tests leave them as they are."""
    folder = tmp_path_factory.mktemp("home")
    make_databases(folder)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def change_called(home):
    return functools.cache(lambda name: Change.called(name, home))


@pytest.fixture(params=NAMES)
def change(request, change_called):
    return change_called(request.param)


@pytest.fixture
def chance(request):
    return random.Random(request.node.name)


@pytest.fixture
def folder(tmp_path):
    """One to run commands in."""
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def based(home, folder):
    """The same, with a copy of the base database."""
    shutil.copytree(home / "base.db", folder / "sang.db")
    return folder
