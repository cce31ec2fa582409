"""Another project's package, as a release's generator wrote it, works untouched with today's ptxrt and commands."""

import importlib
import json
import re
import shutil

import numpy as np
import pytest

from compilers import nvrtc
from frontend_support import module_from
from released.release import cute_ptx, numba_ptx, triton_ptx
from support import Workspace, catalog, shared_folder

FAMILY = """
- ptx: lop3.b32 $d, $a, $b, $c, $lut
  doc: An immediate.
  operands: {d: out b32, a: b32, b: b32, c: b32, lut: imm 0..255}
  effects: pure
- ptx: ld.global.v2.b32 $d, [$a]
  doc: An address, a register list and a guard.
  operands: {d: out b32 x 2, a: const global align 8}
  effects: read
  guarded: true
- ptx: redux.sync.<op>.u32 $d, $a, $membermask
  doc: A collective that some targets lack, with a selector.
  operands: {d: out u32, a: u32, membermask: b32}
  effects: state
  converges: warp
  variants: [{op: [add, max]}]
  selector: reduce
"""
CPP = """
__global__ void k(unsigned* p) {
  auto v = THEIRS::ld_global_v2_b32(p);
  *p = THEIRS::redux_sync_add_u32(THEIRS::lop3_b32<0x96>(v[0], v[1], ptxlib::popc_b32(v[0])), ~0u);
}
"""
NUMBA = """
from numba import cuda
from ptxlib.typed import numba as ours
from THEIRS import numba as ptx

@cuda.jit
def kernel(x):
    a, b = ptx.ld_global_v2_b32(ptx.addr(x, 2))
    x[0] = ptx.redux_sync_add_u32(ptx.lop3_b32(a, b, ours.popc_b32(a), 0x96), 0xFFFFFFFF)
"""
TRITON = """
import triton
import triton.language as tl
from THEIRS import triton as ptx

@triton.jit
def kernel(x):
    tl.store(x, ptx.lop3_b32(tl.load(x), tl.load(x + 1), tl.load(x + 2), 0x96))
"""
CUTE = """
from cutlass import cute
from THEIRS import cute as ptx

@cute.kernel
def kernel(x: cute.Tensor, y: cute.Tensor):
    a, b = ptx.ld_global_v2_b32(ptx.addr(x, 2))
    y[0] = ptx.redux_sync_add_u32(ptx.lop3_b32(a, b, a, 0x96), 0xFFFFFFFF)

@cute.jit
def launch(x: cute.Tensor, y: cute.Tensor):
    kernel(x, y).launch(grid=(1, 1, 1), block=(32, 1, 1))
"""
INSTRUCTIONS = ("ld.global.v2.b32", "lop3.b32", "redux.sync.add.u32")


@pytest.fixture(scope="session")
def name(release):
    return f"theirs_{release.version.replace('.', '_')}"


@pytest.fixture(scope="session")
def made(release, name, tmp_path_factory):
    with shared_folder(tmp_path_factory, name) as (folder, new):
        if new:
            release.catalog("init", folder, "--name", name, cwd=folder.parent)
            Workspace(folder).family("mixed", FAMILY)
            release.catalog("gen", cwd=folder)
            release.catalog("abi", "release", "1.0.0", cwd=folder)
    return folder


@pytest.fixture
def theirs(made, tmp_path):
    return Workspace(shutil.copytree(made, tmp_path / "theirs"))


@pytest.fixture
def package(made, name, monkeypatch):
    monkeypatch.syspath_prepend(made / "generated/python")
    return importlib.import_module(name)


@pytest.fixture
def written(package, name, tmp_path):
    """Imports Python that uses the package."""
    return lambda code: module_from(tmp_path / "user.py", code.replace("THEIRS", name))


def missing(ptx):
    return [each for each in INSTRUCTIONS if each not in ptx]


def missing_in_cpp(head, name, *options):
    """Today's library shares the file."""
    source = f"{head}\n#include <ptxlib/bits.cuh>\n{CPP}".replace("THEIRS", name)
    return missing(nvrtc(source, "sm_90", *options).ptx)


@pytest.mark.slow
def test_its_headers_and_its_source(package, name):
    assert missing_in_cpp("#include <THEIRS/mixed.cuh>", name, f"-I{package.include_dir()}") == []
    assert missing_in_cpp(package.source("lop3.b32", "ld_*") + package.source("redux*", "lop3_b32"), name) == []


@pytest.mark.slow
def test_its_front_ends(written):
    assert missing(numba_ptx(written(NUMBA).kernel, "u4[::1]")) == []
    assert "lop3.b32" in triton_ptx(written(TRITON).kernel, "*u32")
    assert missing(cute_ptx(written(CUTE).launch)) == []


@pytest.mark.slow
def test_what_it_offers_the_host(package):
    assert "lop3_b32" in dir(package.gpu) and package.gpu.form("lop3.b32") is package.gpu.lop3_b32
    with pytest.raises(AttributeError, match="lop3_b32"):
        _ = package.gpu.lop4_b32


@pytest.mark.gpu
def test_it_is_right_on_a_gpu(package, written):
    assert package.gpu.lop3_b32(np.uint32([1, 2]), 3, 8, 0x96).tolist() == [10, 9]
    values = np.uint32([0, 0, 7, 16])
    written(NUMBA).kernel[1, 32](values)
    assert values[0] == 32 * (7 ^ 16 ^ 3)


@pytest.mark.slow
def test_todays_commands_read_it(theirs, name, tmp_path):
    before = theirs.files()
    page = theirs.run("show", "@p ld.global.v2.b32 {%0, %1}, [%2];", expect=0).output
    assert f"{name}::ld_global_v2_b32_guarded(" in page
    assert len(json.loads(theirs.run("list", "--json", expect=0).stdout)) == 9
    assert theirs.run("search", "warp", "max", expect=0).stdout.startswith("redux_sync_max_u32 ")
    theirs.run("site", "-o", tmp_path / "site", expect=0)
    assert any(b"redux_sync_max_u32" in data for data in Workspace(tmp_path / "site").files().values())
    assert missing_in_cpp(theirs.run("export", "ld_*", "lop3.b32", "redux*", expect=0).stdout, name) == []
    (tmp_path / "k.cu").write_text(
        f"#include <THEIRS/mixed.cuh>\n#include <ptxlib/bits.cuh>{CPP}".replace("THEIRS", name)
    )
    theirs.run("build", tmp_path / "k.cu", "--arch", "sm_90", "--compiler", "nvrtc", "-o", tmp_path / "k", expect=0)
    assert theirs.files() == before


@pytest.mark.slow
def test_show_names_only_the_modules_that_it_has(theirs, name):
    page = theirs.run("show", "lop3_b32", expect=0).output
    first, others = re.search(rf"from {name} import (\w+) as ptx  # or: (.*)", page).groups()
    modules = {path.stem for path in (theirs.root / "generated/python" / name).glob("*.py")}
    assert {first, *others.split(", ")} == modules - {"__init__", "gpu"}


@pytest.mark.slow
def test_todays_generator_takes_it_over(theirs, name):
    """Its files drift, as after any upgrade, and every promise holds."""
    theirs.commit()
    assert {each["rule"] for each in theirs.findings("gen", "--check")} <= {"drift", "stale-evidence"}
    theirs.run("gen", expect=0)
    theirs.run("gen", "--check", expect=0)
    assert "All 9 rows" in theirs.run("abi", "check", "--base", "HEAD", expect=0).output
    include = f"-I{theirs.root}/generated/include"
    assert missing_in_cpp("#include <THEIRS/mixed.cuh>\n#include <THEIRS/select/reduce.cuh>", name, include) == []


@pytest.mark.slow
def test_the_release_says_to_upgrade_once_it_is_taken_over(release, theirs):
    theirs.run("gen", expect=0)
    before = theirs.files()
    findings = json.loads(release.catalog("gen", "--format", "json", cwd=theirs.root, expect=1))
    assert {each["rule"] for each in findings} == {"newer-format"}
    assert theirs.files() == before


@pytest.mark.slow
def test_the_oracles_of_the_docs_compile_in_it(release, theirs):
    for at, code in enumerate(release.blocks("docs/oracles.md", "python")):
        theirs.write(f"probes/oracles/shown{at}.py", code)
    printed = theirs.run("verify", "--compile-only", "--family", "example", expect=0).output
    assert "all families 2 0 2 0" in " ".join(printed.split())


@pytest.mark.slow
def test_the_releases_oracles_load_and_agree_with_its_recordings(release):
    catalog("verify", "--replay", "probes/sample", cwd=release.root, expect=0)
