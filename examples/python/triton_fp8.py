"""Rounds pairs of floats to FP8 in Triton, and unpacks them again. It needs PyTorch, and sm_89 or later."""

import triton
import triton.language as tl

from ptxlib.typed import triton as ptx


@triton.jit
def round_to_fp8(source, result, pairs, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    even, odd = tl.load(source + 2 * i, i < pairs), tl.load(source + 2 * i + 1, i < pairs)
    packed = ptx.cvt_rn_satfinite_e4m3x2_f32(odd, even)
    low, high = ptx.cvt_rn_f16x2_e4m3x2(packed)
    tl.store(result + 2 * i, low, i < pairs)
    tl.store(result + 2 * i + 1, high, i < pairs)


def main():
    import torch

    values = torch.linspace(-500, 500, 2002, device="cuda")
    result = torch.empty_like(values)
    round_to_fp8[(triton.cdiv(1001, 256),)](values, result, 1001, BLOCK=256)
    assert torch.equal(result, values.clamp(-448, 448).to(torch.float8_e4m3fn).float())
    print("ok")


if __name__ == "__main__":
    main()
