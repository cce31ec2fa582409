"""CUTLASS's headers, from its wheel: nearly all of their asm is rewritten, and two GEMMs compile as they did."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import ported
from compilers import INCLUDE, side_environment
from ptxrt.toolkit import find
from support import catalog, shared_folder

pytestmark = [pytest.mark.slow, pytest.mark.system("g++")]


@pytest.fixture(scope="module")
def original():
    return Path(side_environment("cutlass"), "cutlass_library/source/include")


@pytest.fixture(scope="module")
def rewritten(original, tmp_path_factory):
    with shared_folder(tmp_path_factory, "cutlass") as (folder, new):
        if new:
            shutil.copytree(original, folder)
            printed = catalog("scan", "--fix", "--no-notes", "--header", "ptx.cuh", ".", cwd=folder).stderr
            (folder / "summary.txt").write_text(printed)
    return folder


def test_nearly_all_is_rewritten_and_a_second_run_changes_nothing(rewritten):
    summary = (rewritten / "summary.txt").read_text()
    total, done = map(int, re.search(r"(\d+) asm statements .* (\d+) were rewritten", summary).groups())
    assert total > 3000 and done > 0.99 * total
    assert catalog("scan", "--diff", "--header", "ptx.cuh", ".", cwd=rewritten).stdout == ""


def compiled(source, include, out):
    out.mkdir()
    flags = [
        "-std=c++17",
        "-w",
        "-DNDEBUG",
        "--expt-relaxed-constexpr",
        "-gencode=arch=compute_90a,code=sm_90a",
        "--keep",
    ]
    subprocess.run([find("nvcc").path, *flags, f"-I{include}", "-cubin", source, "-o", "k.cubin"], cwd=out, check=True)
    size = sum(map(len, ported.sass((out / "k.cubin").read_bytes()).values()))
    return ported.inline_instructions(next(out.glob("*.ptx")).read_text()), size


@pytest.mark.parametrize(("name", "least"), [("cutlass_ampere.cu", 0.99), ("cutlass_hopper.cu", 0.97)])
def test_the_same_instructions_and_no_more_machine_code(original, rewritten, tmp_path, name, least):
    """The Hopper GEMM gets shorter, since two volatile readings of the cluster's size become one."""
    source = Path(__file__).with_name(name)
    with ThreadPoolExecutor() as pool:
        before, after = pool.map(compiled, [source] * 2, [original, rewritten], [tmp_path / "old", tmp_path / "new"])
    assert before[0].total() > 200 and before[0] == after[0]
    assert least <= after[1] / before[1] <= 1.01


def test_a_host_compiler_still_reads_them(rewritten):
    toolkit = find("nvcc").path.parent.parent / "include"
    command = [
        "g++",
        "-std=c++17",
        "-w",
        "-fsyntax-only",
        f"-I{rewritten}",
        f"-I{toolkit}",
        f"-I{toolkit}/cccl",
        INCLUDE,
    ]
    source = "#include <cutlass/array.h>\n#include <cutlass/arch/memory.h>\n#include <cutlass/numeric_types.h>\n"
    assert subprocess.run([*command, "-x", "c++", "-"], input=source, text=True).returncode == 0
