"""How a form is called from Python, and which arguments its operands take. No front end has rules of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, Signature
from typing import Literal, TypeVar

from ptxrt.isa.form import Form
from ptxrt.isa.identifiers import identifier
from ptxrt.isa.operands import Address, FloatImmediate, Immediate, Kind, Operand, Register, parse_signature
from ptxrt.wording import counted

T = TypeVar("T")

# The spaces of the addresses that an operand takes, beside its own. A generic address may point anywhere.
_ALSO_TAKES = {
    "generic": ("global", "shared", "local", "constant"),
    "cluster": ("shared", "generic"),
    "tmem": (),
}


class CallError(TypeError):
    """A form was given arguments, or a target, that it can't take."""


@dataclass(frozen=True)
class Given:
    """An argument, as its front end sees it.

    `text` describes it to the user, and `name` is a float's register type or an address's space.
    `constant` is its value, where that is a Python number known at compile time.
    """

    sort: Literal["bool", "integer", "float", "address", "tuple", "other"]
    text: str
    bits: int = 0
    name: str = ""
    constant: float | None = None
    items: tuple["Given", ...] = ()


def given_tuple(items: Sequence[Given]) -> Given:
    return Given("tuple", f"a tuple of {len(items)}", items=tuple(items))


def given_address(space: str, what: str = "address") -> Given:
    return Given("address", f"a {space} {what}", name=space)


def given_constant(value: object) -> Given:
    """A plain Python value, which has no width."""
    if isinstance(value, int):
        return Given("integer", repr(value), constant=int(value))
    if isinstance(value, float):
        return Given("float", repr(value), constant=value)
    return Given("other", type(value).__name__)


def parameters(signature: str) -> list[Operand]:
    return [operand for operand in parse_signature(signature) if operand.direction != "out"]


def results(signature: str) -> list[Operand]:
    return [operand for operand in parse_signature(signature) if operand.direction != "in"]


@cache
def python_signature(signature: str) -> Signature:
    names = [identifier(operand.name) for operand in parameters(signature)]
    return Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])


def lanes(operand: Operand) -> int | None:
    """The length of the tuple that stands for the operand: a register list, or the two halves of 128 bits."""
    return 2 if isinstance(operand.kind, Register) and operand.kind.bits == 128 else operand.count


def lane(kind: Register) -> Register:
    """The type of one Python value."""
    return Register("b64", 64, "bits") if kind.bits == 128 else kind


def is_predicate(kind: Kind) -> bool:
    return isinstance(kind, Register) and kind.nature == "pred"


def scalar_name(kind: Kind) -> str:
    """NumPy's name for the type of a result in a register."""
    assert isinstance(kind, Register)
    if kind.nature == "pred":
        return "bool"
    return {"float": "float", "signed": "int"}.get(kind.nature, "uint") + str(lane(kind).bits)


def keeps_type(operand: Operand, given: Given) -> bool:
    """Whether a lane of an `inout` operand comes back in the caller's type, so that a loop can carry it."""
    assert isinstance(operand.kind, Register)
    return given.sort in ("integer", "float") and given.constant is None and given.bits == lane(operand.kind).bits


def converts(source: str, space: str) -> bool:
    return source == space or source in _ALSO_TAKES.get(space, ("generic",))


def bind(form: Form, arguments: Sequence[T], keywords: Mapping[str, T]) -> list[T]:
    """The arguments in the order of the parameters."""
    signature = python_signature(form.signature)
    try:
        return list(signature.bind(*arguments, **keywords).arguments.values())
    except TypeError as error:
        count = len(signature.parameters)
        takes = f"takes {counted(count, 'argument')} {signature}"
        raise CallError(f"{form.name} {takes}, and got {len(arguments) + len(keywords)}: {error}") from None


def _integer_need(kind: Register, given: Given, narrows: bool) -> str | None:
    if not given.bits:
        assert given.constant is not None
        fits = -(2 ** (kind.bits - 1)) <= given.constant < 2**kind.bits
        return None if fits else f"an integer that fits {kind.bits} bits"
    if given.bits > kind.bits and not narrows:
        return f"an integer of at most {kind.bits} bits"
    if given.bits < kind.bits and kind.nature == "packed":
        return f"all {kind.bits} bits of its value"
    return None


def _register_need(kind: Register, given: Given, narrows: bool) -> str | None:
    whole = given.sort in ("bool", "integer")
    if kind.nature == "pred":
        return None if whole else "a bool or an integer"
    if kind.nature == "float":
        exact = given.name in ("f32", kind.name) or given.constant is not None
        return None if given.sort == "float" and exact else f"a float{kind.bits}"
    if whole:
        return _integer_need(kind, given, narrows)
    if kind.nature in ("signed", "unsigned"):
        return "an integer"
    if kind.name in ("f16", "bf16"):
        return None if given.name == kind.name else f"a {kind.name.replace('f', 'float')}, or its bits in an integer"
    return None if given.sort == "float" and given.bits == kind.bits else f"an integer, or a {kind.bits}-bit float"


def _need(operand: Operand, given: Given, narrows: bool) -> tuple[str, str] | None:
    """What the operand needs and what it got, unless the two agree."""
    kind = operand.kind
    if isinstance(kind, FloatImmediate):
        finite = given.constant is not None and kind.allows(given.constant)
        return None if finite else ("a compile-time number that a float32 can hold", given.text)
    if isinstance(kind, Immediate):
        if given.sort not in ("bool", "integer") or given.constant is None:
            return f"a compile-time integer in {kind.allowed}", given.text
        return None if kind.allows(given.constant) else (f"an integer in {kind.allowed}", str(given.constant))
    if isinstance(kind, Address):
        fits = given.sort == "address" and converts(given.name, kind.space)
        return None if fits else (f"a {kind.space} address", given.text)
    if (count := lanes(operand)) is None:
        need = _register_need(kind, given, narrows)
        return (need, given.text) if need else None
    if len(given.items) != count:
        return "a tuple of 2 64-bit halves, low first" if kind.bits == 128 else f"a tuple of {count}", given.text
    for index, item in enumerate(given.items):
        if need := _register_need(lane(kind), item, narrows):
            return f"{need} at index {index}", item.text
    return None


def check(form: Form, arguments: Sequence[Given], *, narrows: bool = False) -> None:
    """Raises CallError at the first argument that doesn't suit. With `narrows`, a wide integer loses its top bits."""
    for operand, given in zip(parameters(form.signature), arguments, strict=True):
        if wrong := _need(operand, given, narrows):
            raise CallError(f"{form.name}: operand `{operand}` needs {wrong[0]}, not {wrong[1]}")


def returned(values: Sequence[T]) -> T | tuple[T, ...] | None:
    """Nothing, the one result, or a tuple of them."""
    return tuple(values) if len(values) > 1 else values[0] if values else None
