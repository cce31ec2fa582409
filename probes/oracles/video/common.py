"""What the scalar and the packed video instructions share: their operations, and inputs for a part of a word."""

import operator
from collections.abc import Callable

import numpy as np
from numpy.random import RandomState

from ptxgen.verifying import unsigned

from ..arithmetic import values
from ..arithmetic.formats import Array, Integer, integer

ROWS = 512
WORD = integer("b32")

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "vadd": operator.add,
    "vsub": operator.sub,
    "vabsdiff": lambda a, b: abs(a - b),
    "vavrg": lambda a, b: (a + b + (a + b >= 0)) >> 1,
    "vmin": min,
    "vmax": max,
    **{relation: getattr(operator, relation) for relation in ("eq", "ne", "lt", "le", "gt", "ge")},
}


def narrowed(word: str, bits: int) -> Integer:
    """The type of so many bits that is signed if `word` is."""
    return integer(f"{word[0]}{bits}")


def numbers(random: RandomState, bits: int, count: int = ROWS) -> Array:
    """In a random order: the ends of the signed and the unsigned range, other edges, and noise."""
    kind, top = narrowed("u", bits), 1 << bits - 1
    ends = np.array([0, 1, top - 1, top, 2 * top - 1], unsigned(bits))
    edges = [random.choice(each, count // 4) for each in (ends, values.edges(kind))]
    return random.permutation(np.concatenate([*edges, values.noise(random, kind, count // 2)]))


def merged(word: int, value: int, start: int, bits: int) -> int:
    """`word` with the low `bits` of `value` written at bit `start`."""
    mask = (1 << bits) - 1 << start
    return word & ~mask | value << start & mask
