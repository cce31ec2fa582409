"""Kernels that call the typed layer in C++."""

import re

import ptxlib
from compilers import toolkit_includes

HALVES = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n"
PRELUDE = """
namespace ptx = ptxlib::typed;
template <class Expected, class Got> __device__ void is(const Got&) {
  static_assert(ptxlib::detail::same<Expected, Got>, "the result has another type");
}
template <class T> __device__ T* to(void* p) { return static_cast<T*>(p); }
struct alignas(16) Quad { float a, b, c, d; };
struct alignas(8) Mixed { int key; float value; };
"""
PARAMETERS = "void* p, float f, double d, int i, unsigned u, long long l"
MMA = "mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32"
BF16_MMA = "mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32"
INT_TO_FLOAT = re.compile(r"\bcvt(\.\w+)*\.b?f(16|32|64)\.[su]\d+\b")


def program(body, head=""):
    """A kernel with this body, and the header of each form that it calls."""
    forms = filter(None, map(ptxlib.library.find, re.findall(r"ptx::(\w+)", body)))
    includes = "".join(sorted({f"#include <ptxlib/typed/family/{form.family}.cuh>\n" for form in forms}))
    parameters = ", ".join(f"[[maybe_unused]] {each}" for each in PARAMETERS.split(", "))
    return f'{head}{includes}{PRELUDE}extern "C" __global__ void k({parameters}) {{\n{body}\n}}\n'


def with_halves(compiler, body, target="sm_90a"):
    return compiler(program(body, HALVES), target, *toolkit_includes())
