"""How a form is called in C++ and in Python. The outputs render these shapes, and the ledger holds them."""

import re
from functools import cache

from ptxgen.model import Selection
from ptxgen.names import CPP_KEYWORDS, identifier
from ptxrt.library import name_of
from ptxrt.operands import NARROW_SPACES, Address, Immediate, Operand, Register, parse_signature


def widened(operand: Operand) -> bool:
    """Whether inline asm holds the operand in a register wider than its own."""
    return isinstance(operand.kind, Register) and operand.kind.bits <= 8


def cpp_scalar(kind: Register | Address) -> str:
    """The type of one result."""
    if isinstance(kind, Address):
        return f"{kind.space}_addr" if kind.space in NARROW_SPACES else "const " * kind.const + "void*"
    if kind.nature == "float":
        return {32: "float", 64: "double"}[kind.bits]
    return {1: "bool", 128: "b128"}.get(kind.bits) or f"{'u' * (kind.nature != 'signed')}int{kind.bits}_t"


def cpp_result(operand: Operand) -> str:
    assert not isinstance(operand.kind, Immediate)
    scalar = cpp_scalar(operand.kind)
    return f"vec<{scalar}, {operand.count}>" if operand.count else scalar


def _cpp_parameter(operand: Operand) -> str:
    kind = operand.kind
    assert not isinstance(kind, Immediate)
    if isinstance(kind, Address):
        align = identifier(kind.align) if isinstance(kind.align, str) else kind.align
        return f"arg::{'const_' * kind.const}{kind.space}<{align}>"
    scalar = f"arg::packed{kind.bits}" if kind.nature == "packed" else f"arg::{kind.name}"
    count = f", {operand.count}" if operand.count else ""
    if operand.direction == "inout":
        return f"arg::inout{'_copy' * widened(operand)}<{scalar}{count}>"
    return f"arg::list<{scalar}{count}>" if count else scalar


@cache
def cpp_shape(signature: str) -> tuple[tuple[str, ...], str, tuple[str, ...]]:
    """The template parameters, the return type and the function parameters."""
    operands = parse_signature(signature)
    results = [cpp_result(operand) for operand in operands if operand.direction == "out"]
    returns = f"results<{', '.join(results)}>" if len(results) > 1 else results[0] if results else "void"
    given = [operand for operand in operands if operand.direction != "out"]
    immediates = [f"int {identifier(each.name)}" for each in given if isinstance(each.kind, Immediate)]
    parameters = [f"{_cpp_parameter(e)} {identifier(e.name)}" for e in given if not isinstance(e.kind, Immediate)]
    return tuple(immediates), returns, tuple(parameters)


@cache
def cpp_call(signature: str) -> str:
    """`<int lut>(arg::b32 a) -> uint32_t`"""
    immediates, returns, parameters = cpp_shape(signature)
    return f"<{', '.join(immediates)}>" * bool(immediates) + f"({', '.join(parameters)}) -> {returns}"


@cache
def python_call(signature: str) -> str:
    """`(a, membermask) -> (lane, elected)`. Immediates stand in place, and `inout` operands are returned."""
    operands = parse_signature(signature)
    given = [identifier(operand.name) for operand in operands if operand.direction != "out"]
    results = [identifier(operand.name) for operand in operands if operand.direction != "in"]
    returns = f"({', '.join(results)})" if len(results) > 1 else results[0] if results else "None"
    return f"({', '.join(given)}) -> {returns}"


@cache
def is_number(value: str) -> bool:
    return bool(re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value))


@cache
def selector_argument(value: str) -> str:
    """An axis value as a template argument."""
    if is_number(value):
        return value
    name = name_of(value) or "none"
    return f"tag::{'_' * name[0].isdigit()}{name}{'_' * (name in CPP_KEYWORDS)}"


def selector_call(selection: Selection | None) -> str:
    """`name<128, tag::bf16>`"""
    return f"{selection.name}<{', '.join(map(selector_argument, selection.values))}>" if selection else ""
