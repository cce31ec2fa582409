"""A small project with one sound oracle, to which each test adds its own."""

import textwrap

import pytest

from ptxgen.evidence.runs import read_runs
from ptxgen.project import open_project
from support import Workspace

HEAD = """\
import numpy as np

from ptxgen.verifying import *


def seven(form, then="", **options):
    \"\"\"A trial that extends 7, and then does something else.\"\"\"
    source = f"KERNEL(int* out) {{ {call(form, a=7, bits=8)} out[threadIdx.x] = d; {then} }}"
    check = lambda before, after: expect(after["out"], 7, "out")
    return Trial(source, {"out": poison(32, np.int32)}, check, **options)

"""


class Bench(Workspace):
    def oracles(self, text):
        self.write("probes/oracles/mine.py", HEAD + textwrap.dedent(text))

    def runs(self):
        return {run.name: run for runs in read_runs(open_project(self.root)).values() for run in runs}

    def levels(self):
        """As the library shows them after `catalog gen`."""
        self.run("gen", expect=0)
        return {form.name: form.evidence for form in open_project(self.root).library.forms()}


@pytest.fixture
def bench(project):
    return Bench(project.root)
