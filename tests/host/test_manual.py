"""docs/host.md shows the examples as they are, and its snippets compile."""

import re
import runpy
import shlex
import shutil
import sys

import numpy as np
import pytest

import ptxlib
from ptxrt.elementwise import kernel, values
from ptxrt.nvrtc import compile_source
from support import ROOT, catalog

PAGE = (ROOT / "docs/host.md").read_text()
EXAMPLES = ROOT / "examples/python"


def test_the_page_shows_the_examples():
    names = ["try_an_instruction.py", "cupy_raw_kernel.py", "warp_sums.cu", "built_module.py"]
    shown = re.findall(r"```(?:python|cpp)\n(.*?)```", PAGE, re.DOTALL)
    assert shown == [(EXAMPLES / name).read_text() for name in names]


@pytest.mark.slow
def test_the_commands_of_the_page(tmp_path):
    shutil.copy(EXAMPLES / "warp_sums.cu", tmp_path)
    for line in re.findall(r"```sh\ncatalog (.*)\n```", PAGE):
        catalog(*shlex.split(line), cwd=tmp_path, expect=0)
    assert (tmp_path / "third_party/ptx.cuh").is_file()
    assert (tmp_path / "build/warp_sums/warp_sums.sm_90a.cubin").is_file()


@pytest.mark.slow
def test_the_kernels_of_the_first_example_compile(monkeypatch):
    cubins = []

    def compile_only(runner, arguments):
        form = runner._form
        for operand, value in zip(form.operands[1:], arguments, strict=True):
            values.array(form, operand, value)
        cubins.append(compile_source(kernel.source(ptxlib.library, form, ()), "sm_90a").cubin)
        return [np.zeros(4, values.dtype(form.operands[0]))]

    monkeypatch.setattr("ptxrt.elementwise._Runner.run", compile_only)
    with pytest.raises(AssertionError):  # Zeros are not the answer, and the example notices.
        runpy.run_path(EXAMPLES / "try_an_instruction.py")
    assert len(cubins) == 2 and all(cubins)


def test_the_cupy_example_compiles():
    assert "lop3.b32" in compile_source(runpy.run_path(EXAMPLES / "cupy_raw_kernel.py")["SOURCE"], "sm_90").ptx


@pytest.mark.slow
def test_the_build_example_builds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    module = runpy.run_path(runpy.run_path(EXAMPLES / "built_module.py")["built"].module)
    assert list(module["warp_sums"].files) == ["sm_80", "sm_90a"]
