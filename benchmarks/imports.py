"""What importing ptxlib.numba adds to importing numba.cuda, in a new process."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.measure import Result

PROGRAM = """
from time import perf_counter
start = perf_counter()
import numba.cuda
middle = perf_counter()
import ptxlib.numba
print(middle - start, perf_counter() - middle)
"""


def run() -> Iterator[Result]:
    runs = [subprocess.check_output([sys.executable, "-c", PROGRAM]).split() for _ in range(7)]
    theirs, ours = (median(map(float, column)) for column in zip(*runs, strict=True))
    yield Result(
        "`import ptxlib.numba`",
        f"{ours * 1e3:.0f} ms",
        f"`import numba.cuda`, {theirs * 1e3:.0f} ms",
        ours / theirs,
        0.1,
    )
