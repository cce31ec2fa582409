import shutil

import pytest

from lookup_library import small_project
from support import Workspace


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    return small_project(tmp_path_factory)


@pytest.fixture
def editable(small, tmp_path):
    return Workspace(shutil.copytree(small.root, tmp_path / "small"))


@pytest.fixture
def nowhere(tmp_path):
    """A folder in no project, where commands see the installed library."""
    return Workspace(tmp_path)
