"""`catalog export`, `ptxlib.source` and `ptxlib.include_dir`"""

import os
import re
import subprocess
from pathlib import Path

import pytest

import ptxlib
from compilers import every_compiler, nvcc, nvrtc, refusal
from ptxrt.nvrtc import compile_source
from support import CATALOG, catalog

KERNEL = "__global__ void k(unsigned* p) { *p = ptxlib::popc_b32(ptxlib::lop3_b32<0x96>(p[0], p[1], p[2])); }\n"
LOAD_INLINE = [
    "-D__CUDA_NO_HALF_OPERATORS__",
    "-D__CUDA_NO_HALF_CONVERSIONS__",
    "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
    "-D__CUDA_NO_HALF2_OPERATORS__",
    "--expt-relaxed-constexpr",
    "--compiler-options=-fPIC",
]


@pytest.mark.slow
def test_an_export_is_the_source_of_just_those_forms(tmp_path):
    catalog("export", "popc_*", "lop3.b32", "-o", "new/ptx.cuh", cwd=tmp_path, expect=0)
    text = (tmp_path / "new/ptx.cuh").read_text()
    assert text == ptxlib.source("popc_*", "lop3.b32") == catalog("export", "popc_*", "lop3.b32", cwd=tmp_path).stdout
    assert re.findall(r"^PTXLIB_HAS\((\w+),", text, re.MULTILINE) == ["popc_b32", "popc_b64", "lop3_b32"]
    assert "#include" not in text and text.isascii()
    assert "popc.b32" in compile_source(text + KERNEL, "sm_80", "ptx").ptx


@every_compiler
def test_exports_share_a_translation_unit(compiler):
    text = ptxlib.source("lop3.b32") + ptxlib.source("lop3.b32", "popc.b32") + ptxlib.source("wgmma_fence*")
    compiled = compiler(text + KERNEL, "sm_80")
    assert "lop3.b32" in compiled.ptx and compiled.log == ""


def test_an_export_follows_the_librarys_own_header():
    text = f"#include <ptxlib/logic.cuh>\n{ptxlib.source('lop3.b32', 'popc.b32')}{KERNEL}"
    assert "lop3.b32" in compile_source(text, "sm_80", "ptx", [f"-I{ptxlib.include_dir()}"]).ptx


@pytest.mark.slow
@pytest.mark.system("g++")
@pytest.mark.parametrize("standard", ["c++17", "c++20"])
def test_with_the_flags_of_load_inline(standard):
    prelude = "#include <cuda_runtime.h>\n#include <cuda_fp16.h>\n#include <cstdint>\n"
    half = "__global__ void h(__half2* p) { *p = ptxlib::as<__half2>(ptxlib::add_f16x2(p[0], p[1])); }\n"
    text = prelude + ptxlib.source("lop3.b32", "popc.b32", "add.f16x2") + KERNEL + half
    assert "add.f16x2" in nvcc(text, "sm_80", *LOAD_INLINE, f"-std={standard}").ptx
    assert "error" not in nvcc(text, "sm_80", *LOAD_INLINE, f"-std={standard}", step="-c").log


def test_an_export_keeps_its_gate():
    text = ptxlib.source("elect.sync") + "__global__ void k() { ptxlib::elect_sync(~0u); }"
    assert "ptxlib::elect_sync needs sm_90" in refusal(nvrtc, text, "sm_80")


@pytest.mark.slow
def test_a_form_of_every_family_in_one_export():
    names = [next(iter(family.forms)) for family in ptxlib.library.families() if family.forms]
    uses = "".join(f"static_assert(sizeof(ptxlib::has::{name}));\n" for name in names)
    assert compile_source(ptxlib.source(*names) + uses, "sm_90a", "ptx").log == ""


@pytest.mark.slow
def test_a_project_exports_its_own_library_to_use_beside_ours(project):
    text = project.run("export", "szext*", expect=0).stdout + ptxlib.source("popc.b32")
    text += "__global__ void k(unsigned* p) { *p = ptxlib::popc_b32(mylib::szext_clamp_u32(*p, 3)); }"
    assert re.search(r"szext\.clamp\.u32.*popc\.b32", compile_source(text, "sm_80", "ptx").ptx, re.DOTALL)


@pytest.mark.parametrize(("pattern", "message"), [("popc_b33", "did you mean popc_b32"), ("zz*", "matches 'zz*'")])
def test_a_pattern_that_matches_nothing_leaves_the_file(tmp_path, pattern, message):
    (tmp_path / "ptx.cuh").write_text("old")
    assert message in catalog("export", "lop3.b32", pattern, "-o", "ptx.cuh", cwd=tmp_path, expect=1).stderr
    assert (tmp_path / "ptx.cuh").read_text() == "old"


def test_an_export_replaces_an_earlier_one_or_a_header(tmp_path):
    (tmp_path / "mine.cuh").write_text("// By hand.\n")
    (tmp_path / "empty").touch()
    for name in ("mine.cuh", "empty", "empty"):
        catalog("export", "popc.b32", "-o", name, cwd=tmp_path, expect=0)
        assert (tmp_path / name).read_text() == ptxlib.source("popc.b32")
    catalog("export", "popc.b32", "-o", os.devnull, cwd=tmp_path, expect=0)
    assert Path(os.devnull).is_char_device()


@pytest.mark.parametrize(
    "file",
    [
        "catalog/example.yaml",
        "abi_ledger/example.jsonl",
        "generated/include/mylib/example.cuh",
        "ptx-catalog.toml",
        "generated/python/mylib/py.typed",
    ],
)
def test_an_export_overwrites_no_file_of_a_project(project, file):
    before = project.files()
    assert "[unsafe-path]" in project.run("export", "szext_*", "-o", file, expect=1).stderr
    assert project.files() == before


def test_a_failed_export_leaves_the_old_header(tmp_path):
    catalog("export", "popc.b32", "-o", "ptx.cuh", cwd=tmp_path, expect=0)
    limited = ["bash", "-c", 'ulimit -f 1; "$@"', "-", *CATALOG, "export", "brev.b32", "-o", "ptx.cuh"]
    done = subprocess.run(limited, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "too large" in done.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == [ptxlib.source("popc.b32")]
