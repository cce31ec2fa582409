"""Operators on addresses, and the alignment of the arrays behind them."""

import re

import numpy as np
import pytest
from numba import cuda
from numba.core.errors import TypingError
from numba.cuda import types

from frontend_support import module_from
from ptxlib import numba as raw
from ptxlib.typed import numba as typed
from with_numba import assembled, ptx_of, stored_constants

ARGUMENTS = (types.float16[::1], types.int32)
SOURCE = """import numpy as np
from numba import cuda
from ptxlib.matrix_descriptor import make_wgmma_descriptor
from {} import numba as ptx

TABLE = np.arange(128, dtype=np.float16)
copy = ptx.cp_async_cg_shared_global
inner = cuda.jit(device=True)(lambda place, a: copy(place, a))
outer = cuda.jit(device=True)(lambda array, a, n: inner(ptx.addr(array, n), a))
rest = cuda.jit(device=True)(lambda array, n: ptx.addr(array[n:]))
own = cuda.jit(device=True)(lambda: ptx.addr(cuda.shared.array(128, np.float16)))

def kernel(a, n):
    s, other = cuda.shared.array(256, np.float16), cuda.shared.array(3, np.int16)
    s[n], other[n] = a[0], n
    {}
    a[0], a[1] = s[n + 1], other[n + 1]
"""


def alignments(text):
    """Of each array, by its space and its bytes."""
    declared = re.findall(r"\.(shared|local|const) \.align (\d+) \.b8\s+\S+\[(\d*)\]", text)
    return {f"{space} {size}".strip(): int(alignment) for space, alignment, size in declared}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layer", "line", "raised"),
    [
        ("ptxlib", "copy(s, a)", {"shared 512": 16}),
        ("ptxlib.typed", "copy(16 + ptx.addr(s[8:].view(np.uint32), other[0]) - n, a)", {"shared 512": 16}),
        ("ptxlib", "ptx.cp_async_ca_shared_global(s, a, 8)", {"shared 512": 8}),
        ("ptxlib", "p = ptx.addr(s)\n    for _ in range(n): copy(p, a); p += 16", {"shared 512": 16}),
        ("ptxlib", "copy(ptx.addr(s) if n else ptx.shared_addr(other), a)", {"shared 512": 16, "shared 6": 16}),
        ("ptxlib.typed", "copy(ptx.shared_addr(ptx.addr(s).bits() + 32), a)", {"shared 512": 16}),
        ("ptxlib", "ptx.st_shared_cluster_b32(ptx.mapa_shared_cluster_u32(s, 1), n)", {"shared 512": 4}),
        ("ptxlib.typed", "outer(s, a, n)", {"shared 512": 16}),
        ("ptxlib", "copy(rest(s, n), a); copy(own(), a)", {"shared 512": 16, "shared 256": 16}),
        ("ptxlib", "ptx.st_v4_b32(cuda.local.array(16, np.uint8), (n, n, n, n))", {"local 16": 16}),
        ("ptxlib", "a[2] = ptx.ld_const_b64(ptx.addr(TABLE, n))", {"const 256": 8}),
        ("ptxlib", "copy(cuda.shared.array(0, np.uint8), a)", {"shared": 16}),
        ("ptxlib", "copy(cuda.shared.array(64, np.uint8, alignment=256), a)", {"shared 64": 256}),
        ("ptxlib", "ptx.st_shared_b16(ptx.addr(s, n) ^ n, n)", {"shared 512": 128}),
        ("ptxlib", "a[2] = make_wgmma_descriptor(ptx.addr(s), 64)", {"shared 512": 512}),
    ],
)
def test_an_array_is_aligned_for_what_addresses_it_and_no_other_is(tmp_path, layer, line, raised):
    kernel = module_from(tmp_path / "kernel.py", SOURCE.format(layer, line)).kernel
    assert alignments(ptx_of(kernel, ARGUMENTS)) == {"shared 512": 2, "shared 6": 2} | raised


def dynamic_copy(a, n):
    odd = cuda.shared.array(3, np.uint8)
    written, read = cuda.shared.array(0, np.uint8), cuda.shared.array(0, np.float16)
    odd[n] = 1
    raw.cp_async_cg_shared_global(raw.addr(written) ^ 0, a)
    raw.cp_async_wait_all()
    a[8 + odd[n]] = read[n]


def test_dynamic_arrays_still_start_together():
    assert re.findall(r"\.extern \.shared \.align (\d+)", assembled(dynamic_copy, ARGUMENTS)) == ["128", "128"]


@pytest.mark.parametrize("ptx", [raw, typed], ids=["raw", "typed"])
def test_an_address_takes_xor_and_an_integer_on_either_side(ptx):
    def kernel(out):
        near, far = ptx.shared_addr(0x450), ptx.global_addr(0x1_0000_0450)
        ptx.st_global_b64(out, (near ^ 0x30).bits())
        ptx.st_global_b64(out, (np.uint8(0x30) ^ far).bits())
        ptx.st_global_b64(out, (-16 + near).bits())
        ptx.st_global_b64(out, (np.int32(-16) + far).bits())
        near ^= 0x410
        ptx.st_global_b64(out, near.bits())

    assert stored_constants(assembled(kernel, (types.int64[::1],))) == [
        0x460,
        0x1_0000_0460,
        0x440,
        0x1_0000_0440,
        0x40,
    ]


@pytest.mark.parametrize("expression", ["n - ptx.addr(s)", "ptx.addr(s) ^ ptx.addr(s)", "1.5 + ptx.addr(s)"])
def test_no_other_arithmetic_gives_an_address(tmp_path, expression):
    with pytest.raises(TypingError, match=r">>> (sub|xor|add)\(.*shared_addr"):
        ptx_of(module_from(tmp_path / "kernel.py", SOURCE.format("ptxlib", expression)).kernel, ARGUMENTS)


def swizzled_copy(a, out):
    """Lane r copies 16 bytes to chunk `r ^ 5` of an array that would start at an odd place."""
    odd, tile = cuda.shared.array(3, np.uint8), cuda.shared.array(256, np.float16)
    lane = cuda.threadIdx.x
    odd[lane % 3] = 1
    typed.cp_async_cg_shared_global((16 * lane + typed.addr(tile)) ^ 0x50, typed.addr(a, 8 * lane))
    typed.cp_async_wait_all()
    cuda.syncthreads()
    for i in typed.unroll(8):
        out[lane, i] = tile[8 * lane + i * odd[i % 3]]


def test_the_swizzled_copy_compiles():
    assert alignments(assembled(swizzled_copy, (types.float16[::1], types.float16[:, ::1])))["shared 512"] == 128


@pytest.mark.gpu
@pytest.mark.filterwarnings("ignore:.*(Grid size|Host array)")
def test_copies_into_arrays_that_state_no_alignment():
    a, out = np.arange(256, dtype=np.float16), np.zeros((32, 8), np.float16)
    cuda.jit(swizzled_copy)[1, 32](a, out)
    np.testing.assert_array_equal(out, a.reshape(32, 8)[np.arange(32) ^ 5])
    cuda.jit(dynamic_copy)[1, 1, 0, 16](a, np.int32(2))
    assert a[9] == 2
