"""The constants in an instruction's operands: literals, `"n"` operands, and arithmetic on those."""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ptxgen.asm.statement import Binding

_INTEGER = re.compile(r"([-+]?)(0[xX][0-9a-fA-F]{1,16}|0[bB][01]{1,64}|[0-9]{1,22})[uUlL]{0,3}")
_FLOAT_BITS = re.compile(r"0(?:[fF]([0-9a-fA-F]{8})|[dD]([0-9a-fA-F]{16}))")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]++\.[0-9]*+|\.[0-9]++|[0-9]++(?=[eE]))(?:[eE][-+]?[0-9]++)?")
_REFERENCE = re.compile(r"%([0-9]{1,9})")
_ARITHMETIC = re.compile(r"(?:[-+*/()~&^<>]|%[0-9]++|[0-9]\w*+)++")


@dataclass(frozen=True, slots=True)
class Constant:
    """`value` is None where only the compiler knows it. `pattern` has the bytes of a float given by its bits."""

    text: str
    value: int | float | None = None
    pattern: bytes = b""


@lru_cache(1024)
def literal(text: str) -> Constant | None:
    """A number as PTX, C++ or Python writes it."""
    if match := _INTEGER.fullmatch(text.replace("'", "")):
        sign, digits = match[1].strip("+"), match[2]
        if not digits.isdigit() or digits[0] != "0":
            return Constant(sign + digits, int(sign + digits, 0))
        return Constant(str(octal := int(sign + digits, 8)), octal) if max(digits) < "8" else None
    if match := _FLOAT_BITS.fullmatch(text):
        pattern = bytes.fromhex(match[1] or match[2])
        return Constant(text, struct.unpack(">f" if match[1] else ">d", pattern)[0], pattern)
    return Constant(text, float(text)) if _DECIMAL.fullmatch(text) else None


def references(text: str) -> list[int]:
    """The numbers of the statement's operands that a text mentions."""
    return [int(number) for number in _REFERENCE.findall(text)]


def constant(text: str, bindings: Sequence[Binding]) -> Constant | None:
    """An operand of an instruction, unless it has a register or a name in it."""
    if known := literal(text):
        return known
    numbers = references(text)
    if not _ARITHMETIC.fullmatch(text) or not all(n < len(bindings) and bindings[n].is_constant for n in numbers):
        return None
    if _REFERENCE.fullmatch(text):
        expression = bindings[numbers[0]].expression
        return literal(expression) or Constant(expression or text)
    return Constant(_REFERENCE.sub(lambda match: f"({bindings[int(match[1])].expression})", text))
