"""Video instructions that work on one word, half or byte of each operand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import RandomState

from ptxgen.verifying import Trial, oracle, random_bits, rng
from ptxrt.library import Form

from ..arithmetic.formats import Array, Integer, integer, words
from ..arithmetic.rows import Model, arity, integer_trial
from .common import OPERATIONS, ROWS, WORD, merged, narrowed, numbers

FAMILIES = ("video", "video_scalar")

_SECOND: dict[str, Callable[[int, int], int]] = {
    "add": OPERATIONS["vadd"],
    "min": OPERATIONS["vmin"],
    "max": OPERATIONS["vmax"],
}


@dataclass(frozen=True)
class Part:
    """The byte, half or word that a selector names, with the type that it is read as."""

    kind: Integer
    start: int

    def read(self, word: int) -> int:
        return self.kind.wrap(word >> self.start)

    def among_noise(self, random: RandomState, values: Array) -> Array:
        """Words that have these values in this part."""
        pairs = zip(random_bits(random, len(values), np.uint32).tolist(), values.tolist(), strict=True)
        return np.array([merged(word, value, self.start, self.kind.bits) for word, value in pairs], np.uint32)


def _part(form: Form, operand: str) -> Part:
    word, selector = form.axes.get(f"{operand}type", "u32"), form.axes.get(f"{operand}sel")
    if not selector:
        return Part(integer(word), 0)
    bits = 8 if selector[0] == "b" else 16
    return Part(narrowed(word, bits), bits * int(selector[1]))


def _trial(form: Form, model: Model, *, counts: bool = False) -> Trial:
    """The model gets the parts of `a` and `b`, and the bits of `c`. In some rows the parts are equal."""
    random, left, right = rng(form.name), _part(form, "a"), _part(form, "b")
    a, b = (numbers(random, part.kind.bits).astype(np.uint32) for part in (left, right))
    b[::8] = a[::8]
    if counts:
        b[ROWS // 4 :] = np.resize(np.arange(35), ROWS - ROWS // 4)
    inputs = [left.among_noise(random, a), right.among_noise(random, b), numbers(random, 32)][: arity(form)]
    return integer_trial(form, [WORD] * len(inputs), lambda a, b, c=0: model(left.read(a), right.read(b), c), inputs)


def _finished(form: Form, operation: Callable[[int, int], int]) -> Model:
    """The operation, then `.sat`, then the second operation or the merge."""
    result, saturates = _part(form, "d"), "sat" in words(form)
    whole, second = narrowed(result.kind.name, 32), _SECOND.get(words(form)[-1])

    def model(a: int, b: int, c: int) -> int:
        value = int(operation(a, b))
        if saturates:
            value = result.kind.clamp(value)
        if second:
            return second(value, whole.wrap(c))
        return merged(c, value, result.start, result.kind.bits)

    return model


@oracle("vadd.*", "vsub.*", "vabsdiff.*", "vmin.*", "vmax.*", family=FAMILIES)
def arithmetic(form: Form) -> Iterator[Trial]:
    yield _trial(form, _finished(form, OPERATIONS[words(form)[0]]))


@oracle("vset.*", family=FAMILIES)
def comparisons(form: Form) -> Iterator[Trial]:
    yield _trial(form, _finished(form, OPERATIONS[words(form)[3]]))


@oracle("vshl.*", "vshr.*", family=FAMILIES)
def shifts(form: Form) -> Iterator[Trial]:
    left, clamps = words(form)[0] == "vshl", "clamp" in words(form)

    def shift(a: int, b: int) -> int:
        count = min(b, 32) if clamps else b % 32
        return a << count if left else a >> count

    yield _trial(form, _finished(form, shift), counts=True)


@oracle("vmad.*", family=FAMILIES)
def products(form: Form) -> Iterator[Trial]:
    _, _, *qualifiers = words(form)
    negated_product, negated_c = bool(form.axes["aneg"]) != bool(form.axes["bneg"]), bool(form.axes["cneg"])
    result = integer("s32" if "s32" in qualifiers or negated_product or negated_c else "u32")
    scale = {"shr7": 7, "shr15": 15}.get(qualifiers[-1], 0)

    def model(a: int, b: int, c: int) -> int:
        product = -a * b if negated_product else a * b
        addend = result.wrap(~c) + 1 if negated_c else result.wrap(c)
        value = product + addend + ("po" in qualifiers) >> scale
        return result.clamp(value) if "sat" in qualifiers else value

    yield _trial(form, model)
