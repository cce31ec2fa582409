"""The normaliser of a soft-capped softmax in Triton: log(sum(exp(CAP * tanh(x / CAP)))) over each row of logits.

It reads two bytes for each tanh, so arithmetic limits it, and `tanh.approx.f32` is one instruction. Beside it stand
the two ways to write tanh in plain Triton. PyTorch makes the data and the reference.
"""

import argparse
import sys
from functools import partial

import triton
import triton.language as tl
from timing import race
from triton.language.extra import libdevice

from ptxlib.typed import triton as ptx

CAP = tl.constexpr(30.0)
LOG2_E = tl.constexpr(1.4426950408889634)
BLOCK = tl.constexpr(2048)


@triton.jit
def with_libdevice(x):
    return libdevice.tanh(x)


@triton.jit
def with_sigmoid(x):
    return 2 * tl.sigmoid(2 * x) - 1


@triton.jit
def with_form(x):
    return ptx.tanh_approx_f32(x)


@triton.jit
def log_sum_exp(logits, results, columns, tanh: tl.constexpr):
    """One program takes one row. No term exceeds exp(CAP), so there is no maximum to subtract."""
    row = logits + tl.program_id(0).to(tl.int64) * columns
    sums = tl.zeros([BLOCK], tl.float32)
    for start in range(0, columns, BLOCK):
        places = start + tl.arange(0, BLOCK)
        x = tl.load(row + places, mask=places < columns, other=0).to(tl.float32)
        sums += tl.where(places < columns, tl.exp2(CAP * LOG2_E * tanh(x * (1 / CAP))), 0)
    tl.store(results + tl.program_id(0), tl.log(tl.sum(sums)))


VARIANTS = {"libdevice.tanh": with_libdevice, "tl.sigmoid": with_sigmoid, "tanh.approx": with_form}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, default=[4096, 256000], metavar=("ROWS", "COLUMNS"))
    parser.add_argument("--check", action="store_true", help="check the results, and time nothing")
    options = parser.parse_args()
    rows, columns = options.size
    if min(rows, columns) < 1:
        parser.error("sizes must be positive")

    import torch

    logits = torch.empty(rows, columns, dtype=torch.bfloat16, device="cuda").normal_(std=10)
    cap = CAP.value
    expected = torch.cat([(cap * (part.double() / cap).tanh()).logsumexp(1) for part in logits.split(256)])
    results = torch.empty(rows, device="cuda")
    runs = {name: partial(log_sum_exp[(rows,)], logits, results, columns, tanh) for name, tanh in VARIANTS.items()}
    errors = {}
    for name, run in runs.items():
        results.fill_(torch.nan)
        run()
        errors[name] = float((results - expected).abs().max())
        if not errors[name] <= cap * 2**-11:  # The PTX manual allows tanh.approx a relative error of 2^-11.
            sys.exit(f"{name} is wrong by {errors[name]}")
    print(f"{torch.cuda.get_device_name()}, {rows} x {columns}: all results are right.")
    if not options.check:
        times = race(runs, rounds=21, timed=5)
        for name, time in times.items():
            speed, gain = 2e-6 * rows * columns / time, times["libdevice.tanh"] / time
            print(f"{name:<14}  {time:.3f} ms  {speed:4.0f} GB/s  {gain:.2f}x  largest error {errors[name]:.1e}")


if __name__ == "__main__":
    main()
