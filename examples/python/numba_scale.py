"""Scales an array in Numba, 16 bytes to a thread, without keeping it in L1."""

import numpy as np
from numba import cuda

from ptxlib.typed import numba as ptx


@cuda.jit
def scale(source, factor, result):
    i = 4 * cuda.grid(1)
    if i + 4 <= source.size:
        a, b, c, d = ptx.ld_global_L1_evict_first_v4_b32(ptx.addr(source, i))
        ptx.st_global_L1_no_allocate_v4_b32(ptx.addr(result, i), (a * factor, b * factor, c * factor, d * factor))
    else:
        for j in range(i, source.size):
            result[j] = source[j] * factor


def main():
    values = np.arange(200_003, dtype=np.float32)
    result = cuda.device_array_like(values)
    scale[values.size // 1024 + 1, 256](cuda.to_device(values), np.float32(1.5), result)
    np.testing.assert_array_equal(result.copy_to_host(), values * np.float32(1.5))
    print("ok")


if __name__ == "__main__":
    main()
