"""The stages of a scalar video instruction after its operands are read: as the manual has them, and as Hopper does.

Hopper has no such instructions, and the code that ptxas puts in their place is often wrong. Each subclass here
says exactly how, so that only that result passes beside the manual's. The forms' `faults` tell of each case.
"""

from dataclasses import dataclass

from ptxrt.library import Form

from ..arithmetic.formats import Integer, integer, words
from .common import OPERATIONS, merged, narrowed

S32, S64, U64 = integer("s32"), integer("s64"), integer("u64")
INTERMEDIATE = Integer("s34", 34, 1, signed=True)


@dataclass(frozen=True)
class Part:
    """The byte, half or word that a selector names, with the type that it is read as."""

    kind: Integer
    start: int

    def read(self, word: int) -> int:
        return self.kind.wrap(word >> self.start)

    def write(self, word: int, value: int) -> int:
        return merged(word, value, self.start, self.kind.bits)


def part(form: Form, operand: str) -> Part:
    """Of `d`, `a` or `b`. One whose type is no axis is unsigned."""
    word, selector = form.axes.get(f"{operand}type", "u32"), form.axes.get(f"{operand}sel")
    if not selector:
        return Part(integer(word), 0)
    bits = 8 if selector[0] == "b" else 16
    return Part(narrowed(word, bits), bits * int(selector[1]))


class Operation:
    """The first operation, then `.sat`, then the second operation or the merge."""

    def __init__(self, form: Form) -> None:
        self.opcode, *self.qualifiers = words(form)
        self.shifts = self.opcode in ("vshl", "vshr")
        self.result, self.saturates = part(form, "d"), "sat" in self.qualifiers
        self.c_kind, self.second = narrowed(self.result.kind.name, 32), form.axes["op2"]

    def __call__(self, a: int, b: int, c: int) -> int:
        """From the parts of `a` and `b`, and the bits of `c`."""
        value = self.operate(a, b)
        if self.saturates:
            value = self.saturate(INTERMEDIATE.wrap(value))
        return self.combine(value, self.c_kind.wrap(c)) if self.second else self.merge(value, c)

    def operate(self, a: int, b: int) -> int:
        if self.shifts:
            count = min(b, 32) if "clamp" in self.qualifiers else b % 32
            return a << count if self.opcode == "vshl" else a >> count
        return int(OPERATIONS[self.qualifiers[2] if self.opcode == "vset" else self.opcode](a, b))

    def saturate(self, value: int) -> int:
        return self.result.kind.clamp(value)

    def combine(self, value: int, c: int) -> int:
        return OPERATIONS[f"v{self.second}"](value, c)

    def merge(self, value: int, c: int) -> int:
        return self.result.write(c, value)


class OperationOnHopper(Operation):
    def __init__(self, form: Form) -> None:
        """`vset` reads `c` with the type of `a`."""
        super().__init__(form)
        if self.opcode == "vset":
            self.c_kind = integer(form.axes["atype"])

    def saturate(self, value: int) -> int:
        """Shifts clamp to the word, whatever the part.

        Of the others, a negative value becomes the largest of a part, and `.u32` has no upper limit.
        """
        kind = self.result.kind
        if self.shifts:
            return narrowed(kind.name, 32).clamp(value)
        if kind.bits < 32:
            return kind.clamp(U64.wrap(value))
        return kind.clamp(value) if kind.signed else max(value, 0)

    def combine(self, value: int, c: int) -> int:
        """Some values are first cut to s32, and all are compared as 64 bits with the sign of `c`'s type."""
        if self.opcode in ("vadd", "vsub") or (self.shifts and self.saturates):
            value = S32.wrap(value)
        return super().combine((S64 if self.c_kind.signed else U64).wrap(value), c)


class OperationOfOlderToolkits(OperationOnHopper):
    """CUDA 13.0 has this fault too, and 13.5 does not."""

    def merge(self, value: int, c: int) -> int:
        """The upper half receives the value's upper half."""
        upper_half = (self.result.kind.bits, self.result.start) == (16, 16)
        return super().merge(value >> 16 if upper_half else value, c)


class Product:
    """`vmad`."""

    def __init__(self, form: Form) -> None:
        _, _, *self.qualifiers = words(form)
        self.negates_product = bool(form.axes["aneg"]) != bool(form.axes["bneg"])
        self.negates_c = bool(form.axes["cneg"])
        self.result = integer("s32" if "s32" in self.qualifiers or self.negates_product or self.negates_c else "u32")
        self.scale = {"shr7": 7, "shr15": 15}.get(self.qualifiers[-1], 0)

    def __call__(self, a: int, b: int, c: int) -> int:
        value = self.total(a, b, self.result.wrap(c)) >> self.scale
        return self.result.clamp(value) if "sat" in self.qualifiers else value

    def total(self, a: int, b: int, c: int) -> int:
        product = -a * b if self.negates_product else a * b
        if "po" in self.qualifiers:
            return product + c + 1
        return product - c if self.negates_c else product + c


class ProductOnHopper(Product):
    def total(self, a: int, b: int, c: int) -> int:
        """Whole words are read as signed. An unsigned total is then shifted with zeros."""
        total = super().total(*map(S32.wrap, (a, b, c)))
        return U64.wrap(total) if self.scale and not self.result.signed else total
