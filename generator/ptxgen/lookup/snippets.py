"""A form's call in C++ and in Python, ready to paste where its operands are variables."""

from collections.abc import Mapping

from ptxgen.names import identifier
from ptxgen.shapes import cpp_scalar
from ptxrt.frontends.offers import not_per_element
from ptxrt.library import Form
from ptxrt.operands import NARROW_SPACES, Address, Immediate, Operand, Register

_PLAIN_RESULTS = ("bool", "float", "double", "void*", "const void*")


def cpp_type(operand: Operand, namespace: str) -> str:
    """A type that the operand takes or gives. Under NVRTC, only the library has the names of <stdint.h>."""
    if isinstance(operand.kind, Immediate):
        return "int"
    scalar = cpp_scalar(operand.kind)
    scalar = {"uint32_t": "unsigned", "int32_t": "int"}.get(scalar) or (
        scalar if scalar in _PLAIN_RESULTS else f"{namespace}::{scalar}"
    )
    return f"{namespace}::vec<{scalar}, {operand.count}>" if operand.count else scalar


def meaning(operand: Operand) -> str:
    """What the caller passes or gets, in words."""
    kind = operand.kind
    if isinstance(kind, Immediate):
        return f"compile-time constant, {kind.allowed}"
    role = {"in": "", "out": "result, ", "inout": "read and written, "}[operand.direction]
    if isinstance(kind, Register):
        return f"{role}{kind}" + f" x {operand.count}" * bool(operand.count)
    return f"{role}{_address(kind)}"


def _address(kind: Address) -> str:
    noun = "address" if kind.space in NARROW_SPACES else "pointer"
    size = f"`{kind.align}`" if isinstance(kind.align, str) else kind.align
    return f"{kind.space} {noun}" + f", aligned to {size} bytes" * (size != 1)


def _constants(form: Form, chosen: Mapping[str, str]) -> dict[str, str]:
    """A legal value for each immediate: the chosen one, or its first."""
    return {
        operand.name: chosen.get(operand.name, str(operand.kind.values[0]))
        for operand in form.operands
        if isinstance(operand.kind, Immediate)
    }


def _cpp_statement(form: Form, callee: str, template: list[str]) -> str:
    results = [operand for operand in form.operands if operand.direction == "out"]
    given = [each for each in form.operands if each.direction != "out" and not isinstance(each.kind, Immediate)]
    names = ", ".join(identifier(operand.name) for operand in results)
    taken = f"auto [{names}] = " if results[1:] else f"{cpp_type(results[0], form.library)} {names} = " if names else ""
    angled = f"<{', '.join(template)}>" if template else ""
    return f"{taken}{form.library}::{callee}{angled}({', '.join(identifier(operand.name) for operand in given)});"


def _template(form: Form, chosen: Mapping[str, str]) -> list[str]:
    """A value that the user didn't choose is labelled, since they will want to."""
    return [chosen.get(name, f"/*{name}*/ {value}") for name, value in _constants(form, chosen).items()]


def cpp(form: Form, chosen: Mapping[str, str]) -> str:
    return f"#include <{form.header}>\n{_cpp_statement(form, form.name, _template(form, chosen))}"


def cpp_selector(form: Form, chosen: Mapping[str, str]) -> str:
    """The same call through the form's selector, where it has one."""
    if not form.selector:
        return ""
    name, _, axes = form.selector.removesuffix(">").partition("<")
    template = [axis.replace("tag::", f"{form.library}::tag::") for axis in axes.split(", ") if axis]
    statement = _cpp_statement(form, name, template + _template(form, chosen))
    return f"#include <{form.library}/select/{name}.cuh>\n{statement}"


def python(form: Form, chosen: Mapping[str, str]) -> str:
    constants = _constants(form, chosen)
    given = [constants.get(each.name, identifier(each.name)) for each in form.operands if each.direction != "out"]
    results = ", ".join(identifier(operand.name) for operand in form.operands if operand.direction != "in")
    call = f"{results} = " * bool(results) + f"ptx.{form.name}({', '.join(given)})"
    others = "cute" if not_per_element(form.text, form.signature, form.effects, form.converges) else "triton, cute"
    return f"from {form.library} import numba as ptx  # or: {others}\n{call}"
