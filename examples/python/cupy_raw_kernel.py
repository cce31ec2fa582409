"""A majority vote of three bit masks, in one instruction, from CuPy."""

import ptxlib

SOURCE = ptxlib.source("lop3.b32", typed=True)
SOURCE += """
extern "C" __global__ void majority(const unsigned* a, const unsigned* b, const unsigned* c, unsigned* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = ptxlib::typed::lop3_b32<0xe8>(a[i], b[i], c[i]);
}
"""

if __name__ == "__main__":
    import cupy as cp

    a, b, c = cp.arange(3000, dtype=cp.uint32).reshape(3, 1000) * 2654435761
    out = cp.empty_like(a)
    majority = cp.RawKernel(SOURCE, "majority", options=("-std=c++17",))
    majority((4,), (256,), (a, b, c, out, cp.int32(1000)))
    assert (out == (a & b) | (a & c) | (b & c)).all()
    print("majority: right")
