"""The check of the public API notices each kind of break, in a copy of this checkout."""

import shutil

import pytest

from compilers import CLANG
from released_api import command_line, cpp, python
from support import ROOT, Workspace

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(tmp_path):
    for folder in ("generator", "runtime", "generated", "catalog"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "ptx-catalog.toml", tmp_path)
    return Workspace(tmp_path)


def test_python(copy):
    copy.replace("generated/python/ptxlib/matrix_descriptor.py", "leading_bytes", "leading")
    copy.replace("runtime/ptxrt/tensor_maps.py", "def tiled(", "def tile(")
    copy.replace("runtime/ptxrt/library.py", "def family(self, name", "def family(self, family")
    copy.replace("runtime/ptxrt/probing/ptxas.py", "def survey(", "def internal(")
    found = "\n".join(python.breaks(ROOT, copy.root))
    assert "ptxrt.tensor_maps.tiled is gone" in found
    assert "Library.family: Parameter was removed name" in found
    assert "Parameter was removed leading_bytes" in found
    assert "survey" not in found


def test_the_command_line(copy):
    copy.replace("generator/ptxgen/commands/export.py", '"-o", "--out"', '"--out"')
    copy.replace("generator/ptxgen/commands/check.py", '"operands": f.signature', '"operands": [f.signature]')
    copy.replace("generator/ptxgen/commands/_report.py", '"column": finding', '"col": finding')
    (copy.root / "generator/ptxgen/commands/doctor.py").unlink()
    found = list(command_line.breaks(ROOT, copy.root))
    assert [each for each in found if "doctor" not in each] == [
        "`catalog check --no-probe --json: $[].operands as str` is gone",
        "`catalog export -o VALUE` is gone",
        "`catalog gen --check --format json: $[].column` is gone",
        "`catalog gen --check --format json: $[].column as int` is gone",
    ]
    assert "`catalog doctor` is gone" in found


@pytest.mark.system(CLANG)
def test_cpp(copy):
    (copy.root / "generated/include/ptxlib/typed/lop3.cuh").unlink()
    copy.replace("generated/include/ptxlib/matrix_descriptor.cuh", "swizzled", "swizzling")
    assert list(cpp.breaks(ROOT, copy.root)) == [
        "<ptxlib/typed/lop3.cuh> is gone",
        "<ptxlib/matrix_descriptor.cuh> lacks ptxlib::swizzled",
        "<ptxlib/matrix_descriptor.cuh> lacks ptxlib::typed::swizzled",
    ]
