"""What the bits of a register stand for: by its kind, or by what its entry says under `meanings`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from ptxrt.isa.operands import Address, Immediate, Operand, Register

_BY_NATURE = {"bits": "bits", "pred": "predicate", "unsigned": "unsigned_integer", "signed": "signed_integer"}
_NOT_FLOATS = (*_BY_NATURE.values(), "small_integers")


class Source(StrEnum):
    AT = "at"
    """It is what an address points to."""
    LIKE = "like"
    """A result has the type of some arguments."""
    INTEGER = "integer"
    """Bits that are a count, a mask or a handle."""


@dataclass(frozen=True)
class Meaning:
    source: Source
    operands: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.source, *self.operands))


@cache
def element(kind: Register) -> str:
    """The kind of number in a register, however many it holds: `f16` for `f16x2`."""
    if kind.nature in _BY_NATURE:
        return _BY_NATURE[kind.nature]
    name = kind.name.partition("x")[0]
    return "small_integers" if re.fullmatch(r"[us][0-9]+", name) else name


def holds_floats(kind: Register) -> bool:
    return element(kind) not in _NOT_FLOATS


def types_memory(operand: Operand) -> bool:
    """Whether an operand that is `at` an address says what must lie there. A loaded integer may be any bits."""
    kind = operand.kind
    assert isinstance(kind, Register)
    return holds_floats(kind) or (kind.nature in ("signed", "unsigned") and operand.direction == "in")


def parse_meaning(text: str) -> Meaning:
    """Raises ValueError, with a message for the author."""
    if not re.fullmatch(r"at \w+|like( \w+)+|integer", text := " ".join(text.split())):
        raise ValueError("a meaning is `at ADDRESS`, `like OPERAND...` or `integer`")
    source, *operands = text.split()
    return Meaning(Source(source), tuple(operands))


@cache
def parse_meanings(text: str) -> Mapping[str, Meaning]:
    """Reads `old: at addr, value: at addr`."""
    pairs = (item.partition(": ") for item in text.split(", ") if item)
    return {name: parse_meaning(meaning) for name, _, meaning in pairs}


def _applies(own: Operand, meaning: Meaning, others: Sequence[Operand]) -> bool:
    """Whether it says more than the kinds do. Raises ValueError where it makes no sense of them."""
    kind = own.kind
    if meaning.source is Source.INTEGER:
        return own.direction == "out" and isinstance(kind, Register) and kind.nature == "bits"
    if isinstance(kind, Immediate) or (meaning.source is Source.LIKE and own.direction != "out"):
        raise ValueError(f"`{own}` can't have the meaning `{meaning}`")
    if meaning.source is Source.AT:
        if not isinstance(kind, Register) or not isinstance(address := others[0].kind, Address):
            raise ValueError(f"`at` joins a register to an address, and not `{own}` to `{others[0]}`")
        narrower_in_memory = isinstance(address.align, int) and 8 * address.align < kind.bits
        return kind.nature != "pred" and not (narrower_in_memory and kind.nature in ("signed", "unsigned"))
    for other in others:
        addresses = isinstance(kind, Address) and isinstance(other.kind, Address)
        if other.direction != "in" or not (addresses or (other.kind, other.count) == (kind, own.count)):
            raise ValueError(f"`{own}` can't be like `{other}`: that takes an argument of the same kind")
    return isinstance(kind, Address) or kind.nature in ("bits", "signed", "unsigned")


def meanings_text(stated: Mapping[str, Meaning], operands: Sequence[Operand]) -> str:
    """Those of the stated meanings that apply to a form with these operands. Raises ValueError."""
    by_name = {operand.name: operand for operand in operands}
    return ", ".join(
        f"{own.name}: {meaning}"
        for own in operands
        if (meaning := stated.get(own.name))
        and by_name.keys() >= set(meaning.operands)
        and _applies(own, meaning, [by_name[name] for name in meaning.operands])
    )
