"""Where the elements of a matrix lie, in registers and in shared memory.

A layout is a row and a column for each element of each thread, so `matrix[layout]` gives the threads' fragments.
Warp w of a warpgroup holds the sixteen rows from 16w.
"""

from functools import cache

import numpy as np

from ptxgen.verifying.trial import Array

Layout = tuple[Array, Array]

CORE_ROWS, CORE_BYTES = 8, 16


def _grid(threads: int, elements: int) -> tuple[Array, Array, Array]:
    """The first row of each thread, its place in its group of four, and the number of each element."""
    thread, element = np.indices((threads, elements))
    return thread // 32 * 16 + thread % 32 // 4, thread % 4, element


@cache
def multiplicand(rows: int, k: int, per_register: int) -> Layout:
    """A, or the transpose of B. Registers go down by eight rows, where there are sixteen, and then along K."""
    threads, halves = 32 * max(rows // 16, 1), min(rows // 8, 2)
    row, place, element = _grid(threads, rows * k // threads)
    register, within = np.divmod(element, per_register)
    return row + register % halves * 8, (register // halves * 4 + place) * per_register + within


@cache
def accumulator(m: int, n: int) -> Layout:
    threads = 32 * max(m // 16, 1)
    row, place, element = _grid(threads, m * n // threads)
    return row + element // 2 % 2 * 8, element // 4 * 8 + place * 2 + element % 2


def metadata(m: int, chunks: int, selector: int, bits: int) -> Layout:
    """The thread, and the nibble of its register, that describes each chunk of each row of a sparse A."""
    row, chunk = np.indices((m, chunks))
    first = row // 16 * 32 + row % 8 * 4 + selector * (chunks // 4)
    lower = row // 8 % 2
    if bits >= 16:
        return first + chunk // 4, lower * 4 + chunk % 4
    return first + chunk // 8 * 2 + lower, chunk % 8


def quad_pairs(part: str) -> Layout:
    """For the four products of f16 `m8n8k4`, stacked: product p has the rows from 8p.

    `part` is `along` or `across` for a multiplicand whose fragments run along K or across it, or an accumulator type.
    """
    lane, i = np.indices((32, 4 if part in ("along", "across") else 8))
    first = lane // 4 % 4 * 8 + lane // 16 * 4
    if part == "across":
        return first + i, lane % 4
    if part == "f32":
        return first + (lane & 1) + (i & 2), (i & 4) + (lane & 2) + (i & 1)
    return first + lane % 4, i


def assemble(fragments: Array, layout: Layout) -> Array:
    """The matrix that the threads hold."""
    matrix = np.zeros((layout[0].max() + 1, layout[1].max() + 1), fragments.dtype)
    matrix[layout] = fragments
    return matrix


def to_tile(rows: Array, transposed: bool) -> Array:
    """Rows of bytes as core matrices without swizzling, first along K. Each holds 8x8 halves if `transposed`."""
    cores = rows.reshape(len(rows) // CORE_ROWS, CORE_ROWS, -1, CORE_BYTES // 2, 2)
    return np.ascontiguousarray(cores.transpose((0, 2, 3, 1, 4) if transposed else (0, 2, 1, 3, 4)))


def from_tile(tile: Array, transposed: bool) -> Array:
    return tile.transpose((0, 3, 1, 2, 4) if transposed else (0, 2, 1, 3, 4)).reshape(len(tile) * CORE_ROWS, -1)


def descriptor(tile: Array) -> np.uint64:
    """The leading and stride offsets of a tile's matrix descriptor. The kernel adds the address."""
    leading, stride = tile[0, 0].nbytes, tile[0].nbytes
    return np.uint64(leading >> 4 << 16 | stride >> 4 << 32)
