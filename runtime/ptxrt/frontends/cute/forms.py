"""A form as an operation of CuTe DSL."""

from collections.abc import Callable, Sequence
from typing import Any

import cutlass
from cutlass import cute
from cutlass._mlir import ir
from cutlass._mlir.dialects import llvm
from cutlass.cutlass_dsl import CuTeDSL, dsl_user_op

from ptxrt.frontends import calls, tracing
from ptxrt.frontends.bindings import named
from ptxrt.frontends.calls import CallError, Given
from ptxrt.frontends.cute import addresses
from ptxrt.frontends.statement import CARRIERS, Statement
from ptxrt.isa.form import Form
from ptxrt.isa.lowering import Slot
from ptxrt.isa.operands import Address
from ptxrt.isa.targets import Version

_FLOATS = {cutlass.Float16: "f16", cutlass.BFloat16: "bf16", cutlass.Float32: "f32", cutlass.Float64: "f64"}


def _type(name: str) -> Any:
    return cutlass.Boolean if name == "bool" else getattr(cutlass, name.capitalize())


def _inline_asm(template: str, constraints: str, kinds: Sequence[Any], inputs: Sequence[Any], volatile: bool) -> Any:
    in_ir = [kind.mlir_type for kind in kinds]
    returns = llvm.StructType.get_literal(in_ir) if len(kinds) > 1 else in_ir[0] if kinds else None
    result = llvm.inline_asm(
        returns, [value.ir_value() for value in inputs], template, constraints, has_side_effects=volatile
    )
    if len(kinds) == 1:
        return [kinds[0](result)]
    return [kind(llvm.extractvalue(kind.mlir_type, result, [index])) for index, kind in enumerate(kinds)]


def ptx_version() -> Version:
    """That of the CUDA release which CuTe DSL's compiler comes from: 12.9, or 13.0 and later."""
    release = cutlass.CUDA_VERSION
    return (release.major - 4, release.minor) if release.major >= 13 else (8, 8)


class _Tracer:
    def target(self) -> tuple[str, Version]:
        return CuTeDSL._get_dsl().get_arch_enum().to_string(), ptx_version()

    def plain(self, value: Any) -> Any:
        if isinstance(value, cute.TensorSSA):
            return tuple(value[index] for index in range(cute.size(value.shape)))
        if isinstance(value, tuple | list):
            return tuple(map(self.plain, value))
        number = isinstance(value, ir.Value) and isinstance(value.type, ir.IntegerType | ir.FloatType)
        return cutlass.as_numeric(value) if number else value

    def given(self, value: Any) -> Given:
        if space := addresses.space_of(value):
            return calls.given_address(space, "tensor" if isinstance(value, cute.Tensor) else "address")
        kind = type(value)
        if isinstance(value, cutlass.Integer):
            return Given("bool" if kind is cutlass.Boolean else "integer", f"a run-time {kind.__name__}", kind.width)
        if isinstance(value, cutlass.Float):
            return Given("float", kind.__name__, kind.width, _FLOATS.get(kind, kind.__name__))
        return calls.given_constant(value)

    def to_carrier(self, slot: Slot, value: Any) -> Any:
        carrier, kind = _type(CARRIERS[slot.constraint]), slot.operand.kind
        if isinstance(kind, Address):
            return addresses.operand_bits(value, kind.space)
        if calls.is_predicate(kind) and not isinstance(value, int | cutlass.Boolean):
            value = value != 0
        elif isinstance(value, cutlass.Float) and issubclass(carrier, cutlass.Integer):
            value = value.bitcast(_type(f"uint{value.width}"))
        return addresses.converted(value, carrier)

    def emit(self, asm: Statement, inputs: Sequence[Any]) -> Any:
        kinds = [_type(CARRIERS[slot.constraint]) for slot in asm.outputs]
        return _inline_asm(asm.template, asm.constraints, kinds, inputs, asm.side_effects)

    def from_carrier(self, slot: Slot, value: Any, like: Any) -> Any:
        if isinstance(kind := slot.operand.kind, Address):
            return addresses.Address(kind.space, value)
        value = _type(calls.scalar_name(kind))(value)
        return value if like is None else value.bitcast(type(like))

    def tuple_of(self, values: Sequence[Any]) -> Any:
        return tuple(values)


def binding(form: Form) -> Callable[..., Any]:
    def operation(*arguments: Any, loc: Any = None, ip: Any = None, **keywords: Any) -> Any:
        if ir.Context.current is None:
            raise CallError(f"{form.name} can be called only inside a function that CuTe DSL compiles")
        with loc or ir.Location.current, ip or ir.InsertionPoint.current:
            return tracing.call(_Tracer(), form, arguments, keywords)

    wrapped: Callable[..., Any] = dsl_user_op(operation)
    return named(wrapped, form, "cute")


def fence_registers(registers: Any) -> Any:
    """Returns `registers`, and keeps the compiler from moving their uses across this point. Use what it returns."""
    if isinstance(value := _Tracer().plain(registers), tuple):
        return tuple(map(fence_registers, value))
    if not isinstance(value, cutlass.Numeric) or value.width not in (16, 32, 64):
        raise CallError(f"fence_registers needs registers of 16 to 64 bits, not {type(value).__name__}")
    letter = {cutlass.Float32: "f", cutlass.Float64: "d"}.get(type(value)) or {16: "h", 32: "r", 64: "l"}[value.width]
    carrier = _type(CARRIERS[letter])
    [held] = _inline_asm("", f"={letter},0,~{{memory}}", [carrier], [value.bitcast(carrier)], True)
    return held.bitcast(type(value))
