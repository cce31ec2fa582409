"""A form's call in C++ and in Python, ready to paste where its operands are variables."""

from collections.abc import Mapping

from ptxrt.emit.call import cpp_statement
from ptxrt.emit.shapes import cpp_constant, cpp_constant_type, cpp_scalar
from ptxrt.frontends.offers import not_per_element
from ptxrt.isa.form import Form
from ptxrt.isa.identifiers import identifier
from ptxrt.isa.operands import NARROW_SPACES, Address, Immediate, Operand, Register

_PLAIN_RESULTS = ("bool", "float", "double", "void*", "const void*")


def cpp_type(operand: Operand, namespace: str) -> str:
    """A type that the operand takes or gives. Under NVRTC, only the library has the names of <stdint.h>."""
    if isinstance(operand.kind, Immediate):
        return cpp_constant_type(operand.kind)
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
        return f"{role}{kind} x {operand.count}" if operand.count else f"{role}{kind}"
    return f"{role}{_address(kind)}"


def _address(kind: Address) -> str:
    noun = "address" if kind.space in NARROW_SPACES else "pointer"
    size = f"`{kind.align}`" if isinstance(kind.align, str) else kind.align
    return f"{kind.space} {noun}" if size == 1 else f"{kind.space} {noun}, aligned to {size} bytes"


def _constants(form: Form, chosen: Mapping[str, str]) -> dict[str, str]:
    """A legal value for each immediate: the chosen one, or its first."""
    return {
        operand.name: chosen.get(operand.name, str(operand.kind.samples[0]))
        for operand in form.operands
        if isinstance(operand.kind, Immediate)
    }


def _statement(form: Form, chosen: Mapping[str, str], *, selected: bool = False) -> str:
    """An immediate that the user didn't choose is labelled, since they will want to."""
    expressions = {operand.name: identifier(operand.name) for operand in form.operands}
    for operand in form.operands:
        if isinstance(kind := operand.kind, Immediate):
            example = cpp_constant(kind, kind.samples[0], form.library)
            expressions[operand.name] = chosen.get(operand.name, f"/*{operand.name}*/ {example}")
    results = [cpp_type(operand, form.library) for operand in form.operands if operand.direction == "out"]
    return cpp_statement(form, form.library, expressions, result_type="".join(results[:1]), selected=selected)


def cpp(form: Form, chosen: Mapping[str, str]) -> str:
    if form.header:
        return f"#include <{form.header}>\n{_statement(form, chosen)}"
    file = f"{form.name}.cuh"
    return f'#include "{file}"  // from: catalog export {form.name} -o {file}\n{_statement(form, chosen)}'


def cpp_selector(form: Form, chosen: Mapping[str, str]) -> str:
    """The same call through the form's selector, where it has one."""
    if not form.selection:
        return ""
    return f"#include <{form.library}/select/{form.selection.name}.cuh>\n{_statement(form, chosen, selected=True)}"


def python(form: Form, chosen: Mapping[str, str]) -> str:
    constants = _constants(form, chosen)
    given = [constants.get(each.name, identifier(each.name)) for each in form.operands if each.direction != "out"]
    results = ", ".join(identifier(operand.name) for operand in form.operands if operand.direction != "in")
    call = f"ptx.{form.name}({', '.join(given)})"
    if results:
        call = f"{results} = {call}"
    others = "cute" if not_per_element(form.text, form.signature, form.effects, form.converges) else "triton, cute"
    return f"from {form.library} import numba as ptx  # or: {others}\n{call}"
