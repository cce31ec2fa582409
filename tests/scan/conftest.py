import json

import pytest

from support import Workspace


class Tree(Workspace):
    """A folder of sources, in no project."""

    def scan(self, text, *options, name="k.cu"):
        self.write(name, text)
        return json.loads(self.run("scan", "--format", "json", *options, name).stdout)

    def fixed(self, text, *options, name="k.cu"):
        self.scan(text, "--fix", *options, name=name)
        return self.read(name)


@pytest.fixture
def tree(tmp_path):
    return Tree(tmp_path)
