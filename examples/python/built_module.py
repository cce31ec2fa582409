"""Builds warp_sums.cu for two GPUs, and launches the image that suits this one."""

import sys
from pathlib import Path

import numpy as np

from ptxrt.build import build

built = build(Path(__file__).with_name("warp_sums.cu"), arch=["sm_80", "sm_90a"], out="build/warp_sums")
sys.path.insert(0, str(built.module.parent))

if __name__ == "__main__":
    import kernels

    values, sums = np.arange(1000, dtype=np.uint32), np.zeros(32, np.uint32)
    kernels.warp_sums(values, sums, 1000, grid=4, block=256)
    assert (sums == np.add.reduceat(values, range(0, 1000, 32))).all()
    print("warp_sums: right")
