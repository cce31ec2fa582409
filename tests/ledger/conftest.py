import shutil

import pytest

from support import Workspace, shared_folder


@pytest.fixture
def released(starter, tmp_path_factory, tmp_path):
    """The starter project, released as 1.0.0 and committed."""
    with shared_folder(tmp_path_factory, "released") as (folder, new):
        if new:
            workspace = Workspace(shutil.copytree(starter.root, folder))
            workspace.run("abi", "release", "1.0.0", expect=0)
            workspace.commit()
    return Workspace(shutil.copytree(folder, tmp_path / "released"))
