"""The element operations of bulk and tensor reductions, on bytes."""

from typing import Any

import ml_dtypes
import numpy as np

from ptxgen.verifying import random_bits, unsigned
from ptxgen.verifying.trial import Array

OPERATIONS = ("add", "min", "max", "inc", "dec", "and", "or", "xor")
FLOATS = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}


def dtype_of(kind: str) -> np.dtype[Any]:
    return np.dtype(FLOATS.get(kind) or f"{'i' if kind[0] == 's' else 'u'}{int(kind[1:]) // 8}")


def _edges(kind: str) -> Array:
    dtype = dtype_of(kind)
    bits = unsigned(8 * dtype.itemsize)
    if kind in FLOATS:
        info = ml_dtypes.finfo(dtype)
        small, normal = float(info.smallest_subnormal), float(info.smallest_normal)
        values = [0.0, -0.0, 1.0, float(info.eps) / 2, small, -normal, 1.5 * normal, float(info.max), -np.inf, np.nan]
        return np.array(values).astype(dtype).view(bits)
    top = int(np.iinfo(bits).max)
    return np.array([0, 1, 2, 7, top >> 8 * dtype.itemsize // 2, top // 2, top // 2 + 1, top - 7, top - 1, top], bits)


def operands(random: np.random.RandomState, kind: str, size: int) -> tuple[Array, Array]:
    """`size` bytes of old values and as many of operands: pairs of edges, all of them if they fit, and random bits."""
    edges = _edges(kind)
    count = size // edges.itemsize
    pairs = random_bits(random, (count, 2), edges.dtype)
    if kind in FLOATS:
        # Half of the pairs have one exponent, so that their sums round.
        exponent = np.array([np.inf]).astype(dtype_of(kind)).view(edges.dtype)
        pairs[::2, 1] = pairs[::2, 1] & ~exponent | pairs[::2, 0] & exponent
    chosen = random.permutation(len(edges) ** 2)[: count * 4 // 5]
    pairs[: len(chosen)] = edges[np.stack(np.divmod(chosen, len(edges)), axis=1)]
    old, operand = (np.ascontiguousarray(column).view(np.uint8) for column in random.permutation(pairs).T)
    return old, operand


def _flushed(values: Array) -> Array:
    return np.where(np.abs(values) < np.finfo(values.dtype).smallest_normal, values * 0, values)


def reduced(op: str, kind: str, old: Array, operand: Array, got: Array, *, flush: bool = False) -> Array:
    """The bytes that result. They are those of `got` where it is a NaN, or a zero, that the manual leaves open."""
    dtype = dtype_of(kind)
    a, b, actual = (np.ascontiguousarray(raw).view(dtype) for raw in (old, operand, got))
    if kind in FLOATS:
        if op == "add":
            result = _flushed(_flushed(a) + _flushed(b)) if flush else a + b
        else:
            a_wins = a < b if op == "min" else a > b
            result = np.where(a_wins | np.isnan(b), a, b)
            result = np.where((a == b) & (np.signbit(a) != np.signbit(b)) & (actual == 0), actual, result)
        result = np.where(np.isnan(result) & np.isnan(actual), actual, result)
    elif op == "inc":
        result = np.where(a >= b, 0, a + 1)
    elif op == "dec":
        result = np.where((a == 0) | (a > b), b, a - 1)
    else:
        results = {"add": a + b, "min": np.minimum(a, b), "max": np.maximum(a, b)}
        result = (results | {"and": a & b, "or": a | b, "xor": a ^ b})[op]
    return np.asarray(result, dtype).view(np.uint8)
