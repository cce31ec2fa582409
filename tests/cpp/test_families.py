"""One call from every family, under the compilers that the evidence does not come from."""

import re
import subprocess
import sys

import pytest

import ptxlib
from compilers import CLANG, INCLUDE, clang, nvcc, side_environment
from ptxgen.probing import calls
from ptxgen.project import open_project
from ptxgen.reading.catalog import read_catalog
from ptxrt.probing import ptxas as assembler
from ptxrt.toolkit import find
from support import ROOT

pytestmark = pytest.mark.slow

TARGETS = ("sm_90a", "sm_100a", "sm_103a", "sm_120a", "sm_107a")
OLD_NVRTC = """
import ctypes, sys
nvrtc, program, size = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p(), ctypes.c_size_t()
nvrtc.nvrtcCreateProgram(ctypes.byref(program), sys.stdin.buffer.read(), b"kernel.cu", 0, None, None)
options = [option.encode() for option in sys.argv[2:]]
status = nvrtc.nvrtcCompileProgram(program, len(options), (ctypes.c_char_p * len(options))(*options))
nvrtc.nvrtcGetProgramLogSize(program, ctypes.byref(size))
nvrtc.nvrtcGetProgramLog(program, log := ctypes.create_string_buffer(size.value))
print(status, log.value.decode())
"""


@pytest.fixture(scope="module")
def families():
    return read_catalog(open_project(ROOT))


def programs(families, newest):
    """For each target, the forms chosen and a program that calls them; and the families that are too new."""
    chosen, too_new = {}, []
    for family in families:
        floors = {form: ptxlib.library.family(family.name).forms[form.name].floors for form in family.forms}
        usable = [(t, form) for t in TARGETS for form in family.forms if floors[form].get(t, (99, 0)) <= newest]
        if found := min(usable, key=lambda each: bool(each[1].surroundings.directives), default=None):
            chosen.setdefault(found[0], []).append(found[1])
        else:
            too_new.append(family.name)
    sources = {}
    for target, forms in chosen.items():
        includes = "".join(f"#include <ptxlib/{form.family}.cuh>\n" for form in forms)
        kernels = "".join(calls.kernel(form, f"call_{index}", "ptxlib").source for index, form in enumerate(forms))
        sources[target] = (
            forms,
            includes + calls.prelude("ptxlib") + kernels.replace("char* m", "[[maybe_unused]] char* m"),
        )
    return sources, too_new


def check(compiled, forms, target):
    assert [line for line in compiled.log.splitlines() if not re.match("ptxas .*(info|advisory)", line)] == []
    for form in forms:
        assert max(re.split(r"\$\w+|\n", form.text), key=len) in compiled.ptx
    assert not assembler.run(find("ptxas"), compiled.ptx, target).errors


@pytest.mark.system("g++")
def test_nvcc(families):
    sources, too_new = programs(families, (9, 5))
    assert not too_new
    for target, (forms, source) in sources.items():
        check(nvcc(source, target), forms, target)


@pytest.mark.system("g++")
def test_nvcc_13_0(families, monkeypatch):
    monkeypatch.setenv("PTX_CATALOG_NVCC", f"{side_environment('cuda-13.0')}/nvidia/cu13/bin/nvcc")
    for target, (forms, source) in programs(families, (9, 0))[0].items():
        compiled = nvcc(source, target)
        assert ".version 9.0" in compiled.ptx
        check(compiled, forms, target)


@pytest.mark.system(CLANG)
def test_clang_and_the_list_of_what_it_cannot_target(families):
    sources, too_new = programs(families, (8, 8))
    for target, (forms, source) in sources.items():
        check(clang(source, target), forms, target)
    section = (ROOT / "docs/cpp.md").read_text().partition("need more than PTX 8.8")[2].partition("\n## ")[0]
    assert re.findall(r"`(\w+)`", section) == too_new


def test_nvrtc_12_9(families):
    folder = side_environment("cuda-12.9")
    command = [sys.executable, "-c", OLD_NVRTC, f"{folder}/nvidia/cuda_nvrtc/lib/libnvrtc.so.12", "-std=c++17", INCLUDE]

    def answer(source, target):
        return subprocess.check_output([*command, f"-arch={target}"], input=source, text=True).strip()

    for target, (_, source) in programs(families, (8, 8))[0].items():
        said = answer(source, target)
        assert said.startswith("0") and "warning" not in said, said
    newer = next(form for form in ptxlib.library.forms() if form.floors.get("sm_100a", (0, 0)) > (8, 8))
    assert answer(f"#include <{newer.header}>\nstatic_assert(!ptxlib::has::{newer.name});", "sm_100a") == "0"
