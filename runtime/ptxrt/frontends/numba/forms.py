"""A form as a function that Numba types by the shared rules and lowers to one asm statement."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from llvmlite import ir
from numba.cuda import types

from ptxrt.frontends import calls
from ptxrt.frontends.bindings import named
from ptxrt.frontends.calls import CallError, Given
from ptxrt.frontends.numba import addresses
from ptxrt.frontends.numba.constants import FloatConstant
from ptxrt.frontends.numba.intrinsics import kernel_function
from ptxrt.frontends.numba.registers import FLOATS, inline_asm, packed, unpacked
from ptxrt.frontends.numba.site import Site, target
from ptxrt.frontends.statement import CARRIERS, statement
from ptxrt.isa.form import Form
from ptxrt.isa.lowering import Slot
from ptxrt.isa.operands import Address, FloatImmediate, Immediate, Operand, Register


def _given(site: Site, kind: Any, variable: Any, index: int | None = None) -> Given:
    if isinstance(kind, types.BaseTuple) and index is None:
        return calls.given_tuple([_given(site, item, variable, at) for at, item in enumerate(kind)])
    if isinstance(kind, types.Integer | types.Boolean):
        constant = int(kind.literal_value) if isinstance(kind, types.Literal) else None
        sort = "bool" if isinstance(kind, types.Boolean) else "integer"
        text = f"a run-time {kind}" if constant is None else str(constant)
        return Given(sort, text, getattr(kind, "bitwidth", 1), constant=constant)  # type: ignore[arg-type]
    if kind == types.float64 and index is None and site.was_integer(variable):
        return Given("other", "a float64 that Numba made of an integer; give the variable one type on every path")
    if kind in FLOATS:
        value = site.constant(variable, index) if kind == types.float64 else None
        return Given("float", str(kind), kind.bitwidth, FLOATS[kind], value if type(value) is float else None)
    if space := addresses.space_of(site, kind, variable):
        return calls.given_address(space, "array" if isinstance(kind, types.Array) else "address")
    return Given("other", str(kind))


def _result_type(operand: Operand, kind: Any, given: Given | None) -> Any:
    """`kind` and `given` are the argument of an `inout` operand."""
    if isinstance(operand.kind, Address):
        return addresses.AddressType(operand.kind.space)
    name = calls.scalar_name(operand.kind)
    plain = types.boolean if name == "bool" else getattr(types, name)
    if (count := calls.lanes(operand)) is None:
        return kind if given and calls.keeps_type(operand, given) else plain
    if given is None:
        return types.UniTuple(plain, count)
    return types.Tuple([kind[at] if calls.keeps_type(operand, item) else plain for at, item in enumerate(given.items)])


def _type(form: Form, site: Site, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
    if (compiler := target()) and (refusal := form.refusal(*compiler)):
        raise CallError(refusal)
    kinds = calls.bind(form, arguments, keywords)
    variables = calls.bind(form, site.arguments, {name: site.keywords.get(name) for name in keywords})
    givens = [_given(site, kind, variable) for kind, variable in zip(kinds, variables, strict=True)]
    calls.check(form, givens, narrows=True)
    passed = dict(zip(calls.parameters(form.signature), zip(kinds, givens, strict=True), strict=True))
    results = [_result_type(each, *passed.get(each, (None, None))) for each in calls.results(form.signature)]
    result = types.Tuple(results) if len(results) > 1 else results[0] if results else types.none
    # Numba's own types carry an integer's value to the lowering, and not a float's.
    kinds = [
        FloatConstant(given.constant) if isinstance(operand.kind, FloatImmediate) and given.sort == "float" else kind
        for operand, (kind, given) in passed.items()
    ]
    return result, kinds, calls.python_signature(form.signature)


def _carrier(slot: Slot) -> Any:
    return getattr(types, CARRIERS[slot.constraint])


def _to_carrier(context: Any, builder: Any, slot: Slot, value: Any, kind: Any) -> Any:
    register, carrier = slot.operand.kind, _carrier(slot)
    if isinstance(register, Address):
        return addresses.operand_bits(context, builder, value, kind, register.space)
    assert isinstance(register, Register)
    if register.nature == "pred":
        value, kind = context.cast(builder, value, kind, types.boolean), types.boolean
    elif kind in FLOATS and register.nature != "float":
        return builder.bitcast(value, context.get_value_type(carrier))
    return context.cast(builder, value, kind, carrier)


def _from_carrier(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if isinstance(kind, addresses.AddressType):
        return addresses.from_bits(builder, value, kind)
    if kind in FLOATS:
        return builder.bitcast(value, context.get_value_type(kind))
    return builder.trunc(value, ir.IntType(getattr(kind, "bitwidth", 1)))


def _lower(form: Form, context: Any, builder: Any, signature: Any, values: Sequence[Any]) -> Any:
    passed = list(zip(calls.parameters(form.signature), values, signature.args, strict=True))
    asm = statement(form, {e.name: kind.literal_value for e, _, kind in passed if isinstance(e.kind, Immediate)})
    lanes = {operand.name: unpacked(builder, value, kind) for operand, value, kind in passed}
    inputs = [_to_carrier(context, builder, slot, *lanes[slot.operand.name][slot.index]) for slot in asm.inputs]
    carriers = [context.get_value_type(_carrier(slot)) for slot in asm.outputs]
    attributes = {name for name, holds in (("convergent", asm.convergent), ("readnone", not asm.side_effects)) if holds}
    outputs = iter(inline_asm(builder, asm.template, asm.constraints, carriers, inputs, attributes))

    def rebuilt(kind: Any) -> Any:
        if isinstance(kind, types.BaseTuple):
            return packed(context, builder, [rebuilt(item) for item in kind], kind)
        return _from_carrier(context, builder, next(outputs), kind)

    return rebuilt(signature.return_type) if asm.outputs else context.get_dummy_value()


def binding(form: Form) -> Callable[..., Any]:
    return named(kernel_function(form.name, partial(_type, form), partial(_lower, form)), form, "numba")
