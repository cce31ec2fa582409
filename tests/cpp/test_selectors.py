"""Generic code picks forms by their axes."""

import pytest

import ptxlib
from compilers import every_compiler, kernel, nvrtc, refusal
from ptxgen.probing import calls
from ptxgen.project import open_project
from ptxgen.reading.catalog import read_catalog
from support import ROOT

GENERIC = """#include <ptxlib/select/wgmma_mma_async.cuh>
template <int N, class T> __device__ void step(float (&d)[N / 2], unsigned long a) {
  ptxlib::wgmma_mma_async<N, T, 1, 1, 0, 0>(d, a, a, true);
}
"""


@every_compiler
def test_one_template_over_width_and_type(compiler):
    body = "float d[8] = {}; step<16, ptxlib::bf16>(d, 0); step<8, ptxlib::f16>(ptxlib::regs<4>(d), 0); *p = d[0];"
    compiled = compiler(GENERIC + kernel(body), "sm_90a")
    assert compiled.log == "" and "m64n16k16.f32.bf16.bf16" in compiled.ptx and "m64n8k16.f32.f16.f16" in compiled.ptx


def test_a_combination_that_does_not_exist_is_named():
    log = refusal(nvrtc, GENERIC + kernel("float d[6]; step<12, ptxlib::bf16>(d, 0);"), "sm_90a")
    assert "ptxlib::wgmma_mma_async has no form" in log and "n=12, type=" in log


@pytest.mark.slow
def test_every_selector_reaches_its_form():
    last = {form.selector.partition("<")[0]: form for form in ptxlib.library.forms() if form.selector}
    assert {
        "mma_sync",
        "ldmatrix",
        "tcgen05_ld",
        "tcgen05_st",
        "cp_async_bulk_tensor_load",
        "atom_global",
        "red_global",
    } <= set(last)
    forms = {form.name: form for family in read_catalog(open_project(ROOT)) for form in family.forms}
    for name, form in last.items():
        kernel = calls.kernel(forms[form.name], "k", "ptxlib").source
        kernel = kernel.replace(f"{form.name}<", f"{form.selector[:-1]}, ").replace(
            f"{form.name}(", f"{form.selector}("
        )
        assert form.selector[:-1] in kernel
        kernel = kernel.replace("tag::", "ptxlib::tag::")
        source = f"#include <ptxlib/select/{name}.cuh>\n{calls.prelude('ptxlib')}{kernel}"
        assert form.ptx in nvrtc(source, next(iter(form.floors))).ptx, name
