"""The CPU time that including a family header adds to an NVRTC compilation, against what <cuda/ptx> adds."""

import time
from collections.abc import Iterator
from statistics import median

from cuda.pathfinder import find_nvidia_header_directory

import ptxlib
from benchmarks.measure import Result
from ptxrt.nvrtc import compile_source

REPEATS = 5


def _added(header: str, options: list[str]) -> float:
    """The least of several runs, less the least of as many without the header, taken in turn."""
    times: dict[str, list[float]] = {"": [], f"#include <{header}>": []}
    for _ in range(REPEATS):
        for line, taken in times.items():
            start = time.process_time()
            compile_source(f"{line}\n__global__ void k(int* p) {{ *p = 1; }}", "sm_90a", "ptx", options)
            taken.append(time.process_time() - start)
    without, including = map(min, times.values())
    return including - without


def run() -> Iterator[Result]:
    folders = (ptxlib.include_dir(), *map(find_nvidia_header_directory, ("cccl", "cudart")))
    options = ["--no-cache", *(f"-I{folder}" for folder in folders)]
    theirs = _added("cuda/ptx", options)
    ours = {name: _added(f"ptxlib/{name}.cuh", options) for name in ptxlib.library.family_names}
    worst, middle = max(ours, key=ours.__getitem__), median(ours.values())
    against = f"`<cuda/ptx>`, {theirs * 1e3:.0f} ms"
    yield Result(
        f"Including the slowest header (`{worst}`)", f"{ours[worst] * 1e3:.0f} ms", against, ours[worst] / theirs, 1 / 6
    )
    yield Result(
        f"Including the median of {len(ours)} headers", f"{middle * 1e3:.0f} ms", against, middle / theirs, 1 / 20
    )
