"""The headers leave nothing behind in a program but the instructions that it calls."""

import pytest

from compilers import INCLUDE, kernel, nvrtc, toolkit_includes
from ptxrt.nvrtc import compile_source

BY_HAND = 'asm volatile("ld.global.L1::evict_first.b32 %0, [%1];" : "=r"(*p) : "l"(p + 1) : "memory");'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("header", "call"),
    [
        ("cache", "load<ptxlib::evict_first>"),
        ("ld_global", "ld_global_L1_evict_first_b32"),
        ("typed/ld", "typed::ld_global_L1_evict_first_b32"),
    ],
)
def test_under_nvrtc_a_cubin_is_the_size_of_raw_asms(header, call):
    ours = compile_source(kernel(f"*p = ptxlib::{call}(p + 1);", header), "sm_90", options=[INCLUDE])
    assert len(ours.cubin) == len(compile_source(kernel(BY_HAND), "sm_90").cubin)


@pytest.mark.parametrize("layer", ["ptxlib", "ptxlib::typed"])
def test_the_usual_names_for_halves_do_not_clash(layer):
    source = f"""#include <cuda_bf16.h>
    #include <cuda_fp16.h>
    #include <ptxlib/typed/select/wgmma_mma_async.cuh>
    #include <ptxlib/select/wgmma_mma_async.cuh>
    using namespace {layer};
    typedef __nv_bfloat16 bf16;
    typedef __half f16;
    __global__ void k(bf16* p, f16* q, unsigned long long a) {{
      float d[4] = {{}};
      wgmma_mma_async<8, bf16, 1, 1, 0, 0>(d, a, a, true);
      *p = bf16(d[0]), *q = f16(d[1]);
    }}"""
    assert "m64n8k16.f32.bf16.bf16" in nvrtc(source, "sm_90a", *toolkit_includes()).ptx
