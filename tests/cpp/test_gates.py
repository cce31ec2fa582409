"""What happens when a stub is called where its form does not exist."""

import pytest

from compilers import INCLUDE, every_compiler, kernel, nvcc, nvrtc, refusal, side_environment
from frontend_support import python

ELECT = kernel("*p = ptxlib::elect_sync(~0u).first;", "elect")
FENCE = kernel("ptxlib::wgmma_fence_sync_aligned();", "wgmma", parameters="")


def at_callers_line(log):
    return "line 3 of kernel.cu" in log or "kernel.cu:3:" in log


@every_compiler
def test_a_missing_form_is_an_error_that_names_it_and_its_needs(compiler):
    log = refusal(compiler, ELECT, "sm_80")
    assert "ptxlib::elect_sync needs sm_90 and later, PTX 8.0" in log and at_callers_line(log)


@every_compiler
def test_an_immediate_out_of_range(compiler):
    log = refusal(compiler, kernel("*p = ptxlib::lop3_b32<256>(1, 2, 3);", "logic"), "sm_80")
    assert "ptxlib::lop3_b32 needs lut in 0..255" in log and at_callers_line(log)


def test_an_immediate_between_steps():
    assert "step 8" in refusal(nvrtc, kernel("ptxlib::setmaxnreg_inc_sync_aligned_u32<25>();", "setmaxnreg"), "sm_90a")


@pytest.mark.parametrize("target", ["sm_90", "sm_100a", "sm_120f"])
def test_targets_are_sets(target):
    assert "-gencode=arch=compute_90a,code=sm_90a" in refusal(nvrtc, FENCE, target)


@pytest.mark.slow
@pytest.mark.system("g++")
def test_the_host_pass_refuses_nothing():
    assert nvcc(FENCE, "sm_90a", "-Xcompiler=-Wall,-Wextra", "-DPTXLIB_DEBUG", step="-c").log == ""


def test_an_older_toolkit_is_refused_by_name():
    assert "PTX 8.0" in refusal(nvrtc, ELECT, "sm_90", "-DPTXLIB_PTX_VERSION=78")


@every_compiler
@pytest.mark.parametrize(("target", "present"), [("sm_80", False), ("sm_90", True)])
def test_has_asks_first(compiler, target, present):
    body = "if constexpr (ptxlib::has::elect_sync) *p = ptxlib::elect_sync(~0u).first;"
    compiled = compiler(kernel(body, "elect"), target)
    assert (compiled.log, "elect.sync" in compiled.ptx) == ("", present)


@every_compiler
def test_the_error_can_be_a_trap(compiler):
    compiled = compiler(ELECT, "sm_80", "-DPTXLIB_UNSUPPORTED_TRAPS")
    assert compiled.log == "" and "trap;" in compiled.ptx and "elect.sync" not in compiled.ptx


@pytest.mark.parametrize(("architecture", "has"), [(9990, "true"), (700, "false"), (1010, "true")])
def test_targets_without_evidence(architecture, has):
    source = f"#undef __CUDA_ARCH__\n#define __CUDA_ARCH__ {architecture}\n"
    nvrtc(source + kernel(f"static_assert(ptxlib::has::elect_sync == {has});", "elect"), "sm_80")
    assert "assertion failed" in refusal(
        nvrtc, source + kernel(f"static_assert(ptxlib::has::elect_sync != {has});", "elect"), "sm_80"
    )


@every_compiler
def test_debug_checks_space_and_alignment_only_when_asked(compiler):
    source = kernel("*p = ptxlib::ld_global_v4_b32(p + *p)[0];", "ld_global")
    checked = compiler(source, "sm_80", "-DPTXLIB_DEBUG")
    assert checked.log == "" and "trap;" in checked.ptx and "vprintf" in checked.ptx
    assert "trap;" not in compiler(source, "sm_80").ptx


@pytest.mark.slow
@pytest.mark.system("g++")
def test_host_code_asks_by_target():
    source = """#include <ptxlib/elect.cuh>
    #include <ptxlib/wgmma.cuh>
    using namespace ptxlib::has_on;
    static_assert(elect_sync(90) && elect_sync(101, 'a') && elect_sync(120) && !elect_sync(89) && !elect_sync(30));
    static_assert(wgmma_fence_sync_aligned(90, 'a') && !wgmma_fence_sync_aligned(90));
    bool at_run_time(int major, int minor) { return elect_sync(10 * major + minor); }"""
    assert nvcc(source, "sm_80", "-Xcompiler=-Wall,-Wextra", step="-c").log == ""


OLDER = """
#include <ptxlib/typed/ld.cuh>
#include <ptxlib/typed/ldmatrix.cuh>
#include <ptxlib/typed/nanosleep.cuh>
static_assert(ptxlib::has::ld_global_b32 && !ptxlib::has::ldmatrix_sync_aligned_m8n8_x1_shared_b16);
static_assert(ptxlib::has::nanosleep_u32 == (__CUDA_ARCH__ >= 700));
__global__ void k(float* p) { *p = ptxlib::typed::ld_global_b32(p + 1); CALL; }
"""


@pytest.mark.slow
@pytest.mark.parametrize("target", ["sm_52", "sm_70"])
def test_below_sm_75_a_call_builds_or_is_refused_by_name(target, monkeypatch):
    library = f"{side_environment('cuda-12.9')}/nvidia/cuda_nvrtc/lib/libnvrtc.so.12"
    monkeypatch.setenv("PTX_CATALOG_NVRTC", library)
    code = f"""import sys
from compilers import errors, nvrtc, refusal
from ptxrt.nvrtc import compile_source
assert compile_source(sys.argv[1], "{target}", options=["{INCLUDE}", "-DCALL="]).cubin
print(*errors(refusal(nvrtc, sys.argv[1], "{target}", "-DCALL=ptxlib::ldmatrix_sync_aligned_m8n8_x1_shared_b16(p)")))"""
    assert "ldmatrix_sync_aligned_m8n8_x1_shared_b16 needs sm_75" in python("-c", code, OLDER)
