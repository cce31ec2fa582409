"""First lines that the raw layer gets silently wrong give the right values through the typed layer."""

import runpy

import ml_dtypes
import numpy as np
import pytest

from ptxlib.typed import gpu
from ptxrt import driver
from ptxrt.build import build
from typed_python import ARRAYS, kernel_module

pytestmark = [pytest.mark.gpu, pytest.mark.filterwarnings("ignore:.*(Grid size|Host array)")]

CPP = """
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <ptxlib/typed/cvt.cuh>
#include <ptxlib/typed/fma.cuh>
#include <ptxlib/typed/ld.cuh>
#include <ptxlib/typed/prmt.cuh>
#include <ptxlib/typed/shfl.cuh>
#include <ptxlib/typed/tanh.cuh>
using namespace ptxlib::typed;

struct EveryOther {
  int* first;
  __device__ int& operator[](int i) const { return first[2 * i]; }
};

__global__ void first_lines(const float* p, double* out) {
  float x = ld_volatile_global_b32(p);
  float v = p[1];
  v += shfl_sync_bfly_b32(v, 1, 31, ~0u);
  __half h = cvt_rn_f16_f32(1.5f);
  __nv_bfloat16 t = tanh_approx_bf16(__nv_bfloat16(p[1]));
  long long wide = shfl_sync_idx_b32(-5 * int(p[1]), 0, 31, ~0u);
  __half seven = fma_rn_f16(__half(2 * x), __half(2), __half(1));
  float swapped = prmt_b32(v, x, 0x7654);
  float4 all = ld_global_v4_b32(reinterpret_cast<const float4*>(p));
  const double results[] = {x, v, float(h), float(t), double(wide), float(seven), swapped, all.w};
  for (int i = 0; i < 8; ++i) out[i] = results[i];
}

__global__ void strided(const int* p, int* out) {
  int raw[3] = {0, 7, 0}, typed[3] = {0, 7, 0};
  ptxlib::ld_global_v2_b32_guarded(EveryOther{raw}, p, true);
  ld_global_v2_b32_guarded(EveryOther{typed}, p, true);
  for (int i = 0; i < 3; ++i) out[i] = raw[i], out[3 + i] = typed[i];
}
"""
TANH_OF_1 = pytest.approx(0.76, abs=0.005)


@pytest.mark.parametrize("compiler", ["nvcc", "nvrtc"])
def test_in_cpp(compiler, tmp_path):
    (tmp_path / "k.cu").write_text(CPP)
    built = build(tmp_path / "k.cu", out=tmp_path / "out", arch=driver.device().target, compiler=compiler)
    kernels, out = runpy.run_path(built.module), np.zeros(8)
    kernels["first_lines"](np.float32([1.5, 1, 0, 4.25]), out, grid=1, block=32)
    assert out.tolist() == [1.5, 2, 1.5, TANH_OF_1, -5, 7, 1.5, 4.25]
    kernels["strided"](np.int32([11, 22]), out := np.zeros(6, np.int32), grid=1, block=1)
    assert out.tolist() == [11, 7, 22] * 2


PER_ELEMENT = [
    "bf16[1] = ptx.tanh_approx_bf16(bf16[0])",
    "f16[1] = ptx.fma_rn_f16(f16[0], 2, 1)",
    "f16[2] = ptx.cvt_rn_f16_f32(1.5)",
    "low, high = ptx.fma_rn_f16x2((f16[0], 0.5), (2, -3), (1, 0.25))",
    "f16[3] = low",
    "f16[4] = high",
    "f32[2] = ptx.prmt_b32(f32[1], f32[0], 0x7654)",
    "i64[0] = ptx.mov_b32(i32[0])",
]
WITH_THREADS = [
    "f32[3] = ptx.ld_volatile_global_b32(f32)",
    "v = f32[1]",
    "v += ptx.shfl_sync_bfly_b32(v, 1, 31, 0xFFFFFFFF)",
    "f32[4] = v",
    "i64[1] = ptx.shfl_sync_idx_b32(i32[0], 0, 31, 0xFFFFFFFF)",
]


def arrays():
    import torch

    made = {name: torch.zeros(32 * 4096, dtype=getattr(torch, kind), device="cuda") for name, kind in ARRAYS.items()}
    made["f32"][0], made["f32"][1], made["f16"][0], made["bf16"][0], made["i32"][0] = 1.5, 1, 3, 1, -5
    return made


def check_per_element(made):
    assert made["bf16"][1].item() == TANH_OF_1 and made["f16"][1:5].tolist() == [7, 1.5, 7, -1.25]
    assert (made["f32"][2].item(), made["i64"][0].item()) == (1.5, -5)


def test_in_numba(tmp_path):
    from numba import cuda

    made = arrays()
    cuda.jit(kernel_module(tmp_path, "numba", PER_ELEMENT + WITH_THREADS).kernel)[1, 32](*made.values())
    check_per_element(made)
    assert (made["f32"][3:5].tolist(), made["i64"][1].item()) == ([1.5, 2], -5)


def test_in_triton(tmp_path):
    made = arrays()
    kernel_module(tmp_path, "triton", PER_ELEMENT).kernel[(1,)](*made.values())
    check_per_element(made)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: gpu.fma_rn_f16(np.float16([3, -1]), 2, 1), np.float16([7, -1])),
        (lambda: gpu.cvt_rn_f16_f32(1.5), np.float16(1.5)),
        (lambda: gpu.neg_bf16(ml_dtypes.bfloat16(0.75)), ml_dtypes.bfloat16(-0.75)),
        (lambda: gpu.mov_b32(np.int32(-5)), np.int32(-5)),
        (lambda: gpu.selp_b32(np.float32([1.5, 1.5]), 2, [True, False]), np.float32([1.5, 2])),
        (lambda: gpu.prmt_b32(np.float32(1), np.float32(1.5), 0x7654), np.float32(1.5)),
        (lambda: gpu.add_f16x2(np.float16([[1, 2], [3, 4]]), (0.5, -1)), np.float16([[1.5, 1], [3.5, 3]])),
        (lambda: gpu.cvt_rn_satfinite_e4m3x2_f32(500.0, 0.3), np.array([0.3125, 448], ml_dtypes.float8_e4m3fn)),
        (lambda: gpu.lop3_b32([1, 2], 3, 4, 0x96), np.uint32([6, 5])),
        (lambda: gpu.setp_lt_f32([1, 3], 2), np.array([True, False])),
    ],
)
def test_from_the_host(call, expected):
    np.testing.assert_array_equal(call(), expected, strict=True)


def test_a_result_on_the_gpu_has_its_type():
    import torch

    x = torch.arange(8, device="cuda").bfloat16().reshape(4, 2)
    doubled = torch.from_dlpack(gpu.add_bf16x2(x, x))
    assert doubled.dtype == torch.bfloat16 and torch.equal(doubled, 2 * x)
