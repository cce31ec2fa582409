"""Video instructions on two halves or four bytes, which a selector picks from the lanes of both operands."""

from collections.abc import Iterator

import numpy as np

from ptxgen.verifying import Trial, oracle, rng
from ptxrt.library import Form

from ..arithmetic.formats import words
from ..arithmetic.rows import integer_trial
from .common import OPERATIONS, ROWS, WORD, merged, narrowed, numbers

FAMILIES = ("video2", "video4", "video_simd")

_AXES = {2: ("hmask", "ahalves", "bhalves"), 4: ("mask", "asel", "bsel")}
"""By the number of lanes: the mask, and the selectors of `a` and `b`."""


def _lanes(form: Form, axis: str, default: range) -> list[int]:
    """The lanes that a mask or a selector names, the lowest first."""
    digits = form.axes.get(axis, "")[1:]
    return [int(digit) for digit in reversed(digits)] or list(default)


def _trial(form: Form, operation: str) -> Trial:
    """In some rows the lanes have only two values, so that those which meet are often equal."""
    opcode, *qualifiers = words(form)
    count = int(opcode[-1])
    bits, (mask, a_selector, b_selector) = 32 // count, _AXES[count]
    kept = _lanes(form, mask, range(count))
    from_a, from_b = _lanes(form, a_selector, range(count)), _lanes(form, b_selector, range(count, 2 * count))
    result, left, right = (narrowed(form.axes.get(axis, "u32"), bits) for axis in ("dtype", "atype", "btype"))

    def model(a: int, b: int, c: int) -> int:
        both, d = b << 32 | a, c
        for lane in kept:
            pair = left.wrap(both >> bits * from_a[lane]), right.wrap(both >> bits * from_b[lane])
            value = int(OPERATIONS[operation](*pair))
            if "sat" in qualifiers:
                value = result.clamp(value)
            d = d + value if "add" in qualifiers else merged(d, value, bits * lane, bits)
        return d

    random = rng(form.name)
    lanes = numbers(random, bits, 2 * count * ROWS).reshape(ROWS, 2 * count)
    lanes[::4] = np.where(random.randint(2, size=lanes[::4].shape), lanes[::4, :1], lanes[::4, -1:])
    a, b = lanes.view(np.uint32).T.copy()
    return integer_trial(form, [WORD] * 3, model, [a, b, numbers(random, 32)])


@oracle("vadd[24].*", "vsub[24].*", "vavrg[24].*", "vabsdiff[24].*", "vmin[24].*", "vmax[24].*", family=FAMILIES)
def arithmetic(form: Form) -> Iterator[Trial]:
    yield _trial(form, words(form)[0][:-1])


@oracle("vset[24].*", family=FAMILIES)
def comparisons(form: Form) -> Iterator[Trial]:
    yield _trial(form, words(form)[3])
