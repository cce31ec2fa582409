"""A call in a front end that runs the kernel's Python and builds IR as it goes."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from ptxrt.frontends import calls
from ptxrt.frontends.calls import CallError, Given
from ptxrt.frontends.statement import Statement, statement
from ptxrt.isa.form import Form
from ptxrt.isa.lowering import Slot
from ptxrt.isa.operands import Immediate, Operand, Register
from ptxrt.isa.targets import Version


class Tracer(Protocol):
    """What such a front end supplies."""

    def target(self) -> tuple[str, Version]:
        """What is being compiled for, and the PTX version that will be written."""

    def plain(self, value: Any) -> Any:
        """An argument with its wrappers off: a register list as a tuple, and a constant as a Python number."""

    def given(self, value: Any) -> Given:
        """Describes a plain value that is neither a tuple nor a Python number."""

    def to_carrier(self, slot: Slot, value: Any) -> Any:
        """The value in the type of the slot's constraint."""

    def emit(self, asm: Statement, inputs: Sequence[Any]) -> Sequence[Any]:
        """Adds the statement to the IR, and gives its outputs."""

    def from_carrier(self, slot: Slot, value: Any, like: Any) -> Any:
        """An output in the type of its operand, or in that of `like` unless it is None."""

    def tuple_of(self, values: Sequence[Any]) -> Any:
        """A register list."""


def describe(tracer: Tracer, value: Any) -> Given:
    if isinstance(value, tuple):
        return calls.given_tuple([describe(tracer, item) for item in value])
    return calls.given_constant(value) if isinstance(value, int | float) else tracer.given(value)


def _lane(values: Mapping[Operand, Any], slot: Slot) -> Any:
    return values[slot.operand][slot.index] if calls.lanes(slot.operand) else values[slot.operand]


def _input(tracer: Tracer, slot: Slot, value: Any) -> Any:
    """A Python integer arrives as the carrier's bits."""
    if isinstance(value, int) and isinstance(kind := slot.operand.kind, Register):
        value = int(bool(value)) if kind.nature == "pred" else value % 2 ** calls.lane(kind).bits
    return tracer.to_carrier(slot, value)


def _output(tracer: Tracer, slot: Slot, value: Any, values: Mapping[Operand, Any]) -> Any:
    keeps = slot.operand in values and calls.keeps_type(slot.operand, describe(tracer, _lane(values, slot)))
    return tracer.from_carrier(slot, value, _lane(values, slot) if keeps else None)


def call(tracer: Tracer, form: Form, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
    if refusal := form.refusal(*tracer.target()):
        raise CallError(refusal)
    plain = map(tracer.plain, calls.bind(form, arguments, keywords))
    values = dict(zip(calls.parameters(form.signature), plain, strict=True))
    calls.check(form, [describe(tracer, value) for value in values.values()])
    asm = statement(form, {each.name: value for each, value in values.items() if isinstance(each.kind, Immediate)})
    outputs = tracer.emit(asm, [_input(tracer, slot, _lane(values, slot)) for slot in asm.inputs])
    results: dict[Operand, list[Any]] = {}
    for slot, value in zip(asm.outputs, outputs, strict=True):
        results.setdefault(slot.operand, []).append(_output(tracer, slot, value, values))
    return calls.returned([tracer.tuple_of(own) if calls.lanes(each) else own[0] for each, own in results.items()])
