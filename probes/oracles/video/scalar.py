"""Video instructions that work on one word, half or byte of each operand."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

from ptxgen.verifying import Trial, oracle, random_bits, rng
from ptxrt.library import Form

from ..arithmetic.formats import Array
from ..arithmetic.rows import arity, trial
from .common import ROWS, WORD, numbers
from .stages import Operation, Part, Product, part

FAMILIES = ("video", "video_scalar")


def _among_noise(random: RandomState, place: Part, values: Array) -> Array:
    """Words that have these values in this part."""
    noise = random_bits(random, len(values), np.uint32)
    return np.array(list(map(place.write, noise.tolist(), values.tolist())), np.uint32)


def _trial(form: Form, stages: Operation | Product, *, counts: bool = False) -> Trial:
    """In some rows the parts are equal, and with `counts` most of `b`'s are small."""
    random, left, right = rng(form.name), part(form, "a"), part(form, "b")

    def judge(registers: list[Array], results: list[Array]) -> tuple[Array, Array]:
        def answer(a: int, b: int, c: int = 0) -> int:
            return WORD.wrap(stages(left.read(a), right.read(b), c))

        expected = np.array([answer(*row) for row in np.column_stack(registers).tolist()], np.uint32)
        return results[0] == expected, expected

    a, b = (numbers(random, each.kind.bits).astype(np.uint32) for each in (left, right))
    b[::8] = a[::8]
    if counts:
        b[ROWS // 4 :] = np.resize(np.arange(35), ROWS - ROWS // 4)
    inputs = [_among_noise(random, left, a), _among_noise(random, right, b), numbers(random, 32)]
    return trial(form, inputs[: arity(form)], judge)


@oracle("vadd.*", "vsub.*", "vabsdiff.*", "vmin.*", "vmax.*", family=FAMILIES)
def arithmetic(form: Form) -> Iterator[Trial]:
    yield _trial(form, Operation(form))


@oracle("vset.*", family=FAMILIES)
def comparisons(form: Form) -> Iterator[Trial]:
    yield _trial(form, Operation(form))


@oracle("vshl.*", "vshr.*", family=FAMILIES)
def shifts(form: Form) -> Iterator[Trial]:
    yield _trial(form, Operation(form), counts=True)


@oracle("vmad.*", family=FAMILIES)
def products(form: Form) -> Iterator[Trial]:
    yield _trial(form, Product(form))
