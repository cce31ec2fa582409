import pytest

from grammar_files import with_grammar
from support import Workspace


@pytest.fixture
def grammar(project):
    """A project with one instruction, shared definitions and a list, before `catalog gen`."""
    return with_grammar(project)


@pytest.fixture
def nowhere(tmp_path):
    """A folder in no project, where commands see the installed library."""
    return Workspace(tmp_path)
